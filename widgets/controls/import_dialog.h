#pragma once

#include "core/dataset/image_set.h"
#include "widgets/controls/tile_list.h"
#include "widgets/models/listing_model.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTableView;

namespace partface {

class NoticeBar;

/// Shows who was found in a folder before anything is loaded, and lets the user correct the labels.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Use { NewGallery, MoreGallery, Probes };

    /// `isFolder` offers the choice of what names the people.
    ImportDialog(const QString& source, bool isFolder, Use use, TileList::PictureSource pictures, QWidget* parent);

    void setListing(const Listing& listing);
    /// More pictures have come from the source.
    void updatePictures() { m_images->viewport()->update(); }
    /// Withdraws the choice of adding to the gallery.
    void forbidAdding();

    Use use() const;
    /// For a gallery, those with no person are left out.
    ImageSet items() const;

signals:
    /// The listing should be read again this way.
    void labellingChosen(partface::Labelling labelling);

private:
    void showPerson();
    void showCounts();
    void relabelSelected();

    ListingModel* m_model;
    QComboBox* m_use;
    QTableView* m_people;
    TileList* m_images;
    QLabel* m_counts;
    NoticeBar* m_skipped;
    QPushButton* m_accept;
    int m_row = 0;
};

} // namespace partface
