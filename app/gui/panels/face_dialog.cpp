#include "app/gui/panels/face_dialog.h"

#include "core/dataset/load_face.h"
#include "widgets/figures/picture.h"
#include "widgets/views/region_picker.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QVBoxLayout>

namespace partface {

FaceDialog::FaceDialog(Workspace& workspace, Side side, int index, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_side(side), m_index(index),
      m_item(itemsOf(workspace.state(), side).at(index)), m_picker(new RegionPicker)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Choose the face in %1").arg(QFileInfo(m_item.path).fileName()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const QPushButton* automatic = buttons->addButton(tr("Find it automatically"), QDialogButtonBox::ResetRole);
    const QPushButton* whole = buttons->addButton(tr("Use the whole image"), QDialogButtonBox::ResetRole);
    auto* column = new QVBoxLayout(this);

    column->addWidget(m_picker, 1);
    column->addWidget(buttons);
    resize(820, 620);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { apply(m_picker->region(), m_item.edits.search); });
    connect(automatic, &QPushButton::clicked, this, [this] { apply({}, true); });
    connect(whole, &QPushButton::clicked, this, [this] { apply({}, false); });
    connect(&m_job, &LatestJob::failed, m_picker, &RegionPicker::setPlaceholder);
    m_picker->setPlaceholder(tr("Looking for faces…"));
    m_picker->setRegion(m_item.edits.region);
    m_job.start(
        [path = m_item.path](const Progress&) {
            Cache cache;
            return loadPhotograph(path, cache);
        },
        [this](const FacePtr& photograph) { showPhotograph(photograph); });
}

void FaceDialog::showPhotograph(const FacePtr& photograph)
{
    const cv::Point2d corner = mapPoint(photograph->toFile, {photograph->grey.cols - 0.5, photograph->grey.rows - 0.5});
    m_picker->setPhotograph(imageOf(*photograph), QSizeF(corner.x + 0.5, corner.y + 0.5).toSize(), photograph->found);
    m_picker->setRegion(m_item.edits.region);
    m_picker->setFocus();
}

void FaceDialog::apply(const std::optional<Region>& region, bool search)
{
    Item item = m_item;
    item.edits.region = region;
    item.edits.search = search;
    const ImageSet& items = itemsOf(m_workspace.state(), m_side);
    if (item != m_item && m_index < std::ssize(items) && items[m_index] == m_item) {
        item.edits.landmarks.reset(); // They were placed on another face, or in another frame.
        m_workspace.document.change(tr("Choose face"), withItem(m_workspace.state(), m_side, m_index, item));
    }
    accept();
}

} // namespace partface
