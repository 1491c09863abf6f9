#pragma once

#include "core/dataset/item.h"

#include <QAbstractTableModel>

namespace partface {

/// The people found in a folder, a row each, with the images that have no person first. Renaming a person to
/// another's name joins the two.
class ListingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Person, Images, ColumnCount };
    using QAbstractTableModel::QAbstractTableModel;

    void setItems(ImageSet items);
    const ImageSet& items() const { return m_items; }
    /// Indices into items().
    const std::vector<int>& imagesOf(int row) const { return m_people[row].images; }
    /// Gives some images another person, or none.
    void relabel(const std::vector<int>& images, const QString& person);

    int peopleCount() const;
    int unlabelledCount() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QString name;
        std::vector<int> images;
    };

    ImageSet m_items;
    std::vector<Row> m_people;
};

/// A typed name in the form that folders give, so that it names the same person.
QString tidyName(const QString& typed);

/// Each person once, in order of appearance.
QStringList peopleIn(const ImageSet& items);

QStringList reasonsOf(const std::vector<Skipped>& skipped);

} // namespace partface
