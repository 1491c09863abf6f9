#include "widgets/models/listing_model.h"

#include <QHash>

namespace partface {

void ListingModel::setItems(ImageSet items)
{
    beginResetModel();
    m_items = std::move(items);
    m_people.clear();
    QHash<QString, std::size_t> rowOf;
    for (int image = 0; image < std::ssize(m_items); ++image) {
        const QString& person = m_items[image].person;
        if (!rowOf.contains(person)) {
            rowOf[person] = m_people.size();
            m_people.push_back({person, {}});
        }
        m_people[rowOf[person]].images.push_back(image);
    }
    std::ranges::stable_partition(m_people, [](const Row& row) { return row.name.isEmpty(); });
    endResetModel();
}

void ListingModel::relabel(const std::vector<int>& images, const QString& person)
{
    ImageSet items = m_items;
    for (const int image : images) {
        items[image].person = tidyName(person);
    }
    setItems(std::move(items));
}

int ListingModel::peopleCount() const
{
    return rowCount() - (unlabelledCount() > 0 ? 1 : 0);
}

int ListingModel::unlabelledCount() const
{
    return !m_people.empty() && m_people.front().name.isEmpty() ? static_cast<int>(m_people.front().images.size()) : 0;
}

int ListingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_people.size());
}

QVariant ListingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    const Row& row = m_people[index.row()];
    if (index.column() == Images) {
        return static_cast<int>(row.images.size());
    }
    return role == Qt::DisplayRole && row.name.isEmpty() ? tr("(no person)") : row.name;
}

bool ListingModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    relabel(imagesOf(index.row()), value.toString());
    return true;
}

Qt::ItemFlags ListingModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Person);
}

QVariant ListingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == Person ? tr("Person") : tr("Images");
}

QString tidyName(const QString& typed)
{
    return typed.trimmed().normalized(QString::NormalizationForm_C);
}

QStringList peopleIn(const ImageSet& items)
{
    QStringList people;
    std::ranges::transform(items, std::back_inserter(people), &Item::person);
    people.removeDuplicates();
    people.removeAll(QString());
    return people;
}

QStringList reasonsOf(const std::vector<Skipped>& skipped)
{
    QStringList reasons;
    for (const Skipped& file : skipped) {
        reasons << file.reason;
    }
    return reasons;
}

} // namespace partface
