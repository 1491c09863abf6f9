#include "app/gui/panels/image_panel.h"

#include "app/gui/panels/face_dialog.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/notice_bar.h"
#include "widgets/controls/tile_list.h"
#include "widgets/models/listing_model.h"

#include <QAction>
#include <QCheckBox>
#include <QDir>
#include <QLineEdit>
#include <QVBoxLayout>

namespace partface {
namespace {

/// Of a probe's true person, unless the probe has changed since.
std::optional<int> assessedRank(const AssessmentPtr& run, std::size_t index, const Item& probe)
{
    return run && index < run->ranks.size() && run->evaluation->probes[index] == probe ? run->ranks[index]
                                                                                       : std::nullopt;
}

Tile tileOfImage(const Item& item, const FacePtr& face, std::optional<int> rank)
{
    QStringList lines{item.person, captionOf(item), QDir::toNativeSeparators(item.path)};
    Tile tile{.pictures = {{item, face}}, .caption = item.person.isEmpty() ? captionOf(item) : item.person};
    if (rank) {
        tile.badge = QString::number(*rank);
        tile.tone = *rank == 1 ? Tile::Tone::Plain : Tile::Tone::Bad;
        lines.insert(2, ImagePanel::tr("The true person is at rank %1").arg(*rank));
    }
    tile.tip = lines.join(u'\n').trimmed();
    return tile;
}

} // namespace

ImagePanel::ImagePanel(Workspace& workspace, Side side)
    : m_workspace(workspace), m_side(side), m_title(headingLabel()), m_filter(new QLineEdit), m_failed(new QCheckBox),
      m_leftOut(new NoticeBar(NoticeBar::Closing::ByOwner))
{
    const bool probes = side == Side::Probes;
    setWindowTitle(probes ? tr("Probes") : tr("Gallery"));
    m_list = new TileList(TileList::Shape::Grid, windowTitle(),
                          [&workspace](const Item& item) { return workspace.thumbnails.of(item); });
    m_title->setWordWrap(false);
    m_filter->setPlaceholderText(tr("Find"));
    m_filter->setAccessibleName(probes ? tr("Find a probe") : tr("Find in the gallery"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(fontMetrics().averageCharWidth() * 14);
    m_failed->setToolTip(tr("Show only the probes whose true person does not come first"));
    m_failed->setMinimumWidth(1);
    m_failed->setObjectName(QStringLiteral("failures"));
    setFocusProxy(m_list);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(8, 4, 4, 4);
    header->addWidget(m_title, 1);
    header->addWidget(m_filter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    auto* choice = new QHBoxLayout;
    choice->setContentsMargins(8, 0, 4, 0);
    choice->addWidget(m_failed);
    column->addLayout(choice);
    column->addWidget(m_leftOut);
    column->addWidget(m_list, 1);

    addAction(tr("Set &Person…"), QKeySequence(Qt::Key_F2), this, &ImagePanel::setPerson);
    addAction(tr("Choose &Face…"), QKeySequence(Qt::Key_F3), this, &ImagePanel::chooseFace);
    addAction(tr("Re&move"), QKeySequence::Delete, this, &ImagePanel::remove);
    for (QAction* action : actions()) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    }
    setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(&workspace.analysis, &Analysis::changed, this, &ImagePanel::refresh);
    connect(&workspace.thumbnails, &Thumbnails::arrived, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.document, &Document::replaced, m_filter, &QLineEdit::clear);
    connect(m_filter, &QLineEdit::textChanged, this, &ImagePanel::refresh);
    connect(m_failed, &QCheckBox::toggled, this, &ImagePanel::refresh);
    connect(&workspace.document, &Document::replaced, m_failed, [this] { m_failed->setChecked(false); });
    connect(m_list, &TileList::rowChosen, this, &ImagePanel::choose);
    refresh();
}

void ImagePanel::refresh()
{
    const Analysis& analysis = m_workspace.analysis;
    const bool probes = m_side == Side::Probes;
    const Shown present =
        probes ? Shown{m_workspace.state().probes, {}, analysis.assessment(), m_filter->text(), m_failed->isChecked()}
               : Shown{{}, analysis.gallery(), {}, m_filter->text()};
    bool moved = false;
    if (std::exchange(m_shown, present) != present) {
        const std::vector<int> before = m_rows;
        rebuild();
        moved = m_rows != before;
        showLeftOut();
        showFailed();
    }
    const std::optional<int> marked = probes ? m_workspace.selection.pair().probe : analysis.inspectedImage();
    if (std::exchange(m_marked, marked) != marked || moved) {
        const auto row = std::ranges::find(m_rows, marked);
        m_list->showRow(row == m_rows.end() ? std::nullopt : std::optional<int>(row - m_rows.begin()));
    }
    const bool empty = probes ? present.probes->empty() : !m_workspace.state().hasGallery();
    const QString hidden = !m_filter->text().isEmpty() ? tr("Nothing has that name.")
                           : m_failed->isChecked()     ? tr("Every probe has its true person first.")
                                                       : QString();
    m_list->setPlaceholder(!empty   ? hidden
                           : probes ? tr("Drop the faces to look for here.")
                                    : tr("Drop a folder of known people here."));
    for (QAction* action : actions()) {
        action->setEnabled(!empty && (probes || m_workspace.state().galleryFile.isEmpty()));
    }
}

void ImagePanel::rebuild()
{
    const Shown shown = *m_shown;
    const ImageSetPtr items = shown.probes    ? shown.probes
                              : shown.gallery ? ImageSetPtr(shown.gallery, &shown.gallery->items)
                                              : std::make_shared<const ImageSet>();
    m_rows.clear();
    for (int index = 0; const Item& item : *items) {
        const bool named = shown.filter.isEmpty() ||
                           (item.person + u' ' + captionOf(item)).contains(shown.filter, Qt::CaseInsensitive);
        if (named && (!shown.failedOnly || assessedRank(shown.assessment, index, item) > 1)) {
            m_rows.push_back(index);
        }
        ++index;
    }
    if (shown.gallery) {
        std::ranges::stable_sort(m_rows, {}, [&](int image) { return shown.gallery->personOf[image]; });
        m_title->setToolTip(tr("People: %1. Images: %2.").arg(shown.gallery->people.size()).arg(items->size()));
    }
    m_title->setText(items->empty()
                         ? windowTitle()
                         : QStringLiteral("%1 · %2").arg(windowTitle(), QLocale().toString(std::ssize(*items))));
    m_list->tiles().setTiles(m_rows.size(), [shown, items, rows = m_rows](int row) {
        const std::size_t index = rows[row];
        const Item& item = (*items)[index];
        return tileOfImage(item, shown.gallery ? shown.gallery->faces[index] : nullptr,
                           assessedRank(shown.assessment, index, item));
    });
}

void ImagePanel::showFailed()
{
    const auto isFailure = [](std::optional<int> rank) { return rank > 1; };
    const AssessmentPtr& run = m_shown->assessment;
    const auto count = run ? std::ranges::count_if(run->ranks, isFailure) : 0;
    m_failed->setText(tr("Only the failures: %1").arg(run ? QLocale().toString(count) : QStringLiteral("…")));
    // It stays in place when the count comes to zero, so that the list does not jump during a drag.
    m_failed->setEnabled(count > 0 || m_failed->isChecked());
    m_failed->setVisible(m_failed->isChecked() || (m_shown->probes && !peopleIn(*m_shown->probes).isEmpty()));
}

void ImagePanel::showLeftOut()
{
    QStringList details;
    QStringList counts;
    const EvaluationPtr evaluation = m_shown->assessment ? m_shown->assessment->evaluation : nullptr;
    if (m_shown->gallery || evaluation) {
        details = reasonsOf(evaluation ? evaluation->skipped : m_shown->gallery->skipped);
    }
    if (!details.isEmpty()) {
        counts << tr("Skipped: %1").arg(details.size());
    }
    if (evaluation && !evaluation->duplicates.empty()) {
        counts << tr("Also in the gallery: %1").arg(evaluation->duplicates.size());
        for (const auto [probe, image] : evaluation->duplicates) {
            details << tr("The probe %1 is the gallery image %2, so the two are not compared in the evaluation.")
                           .arg(QDir::toNativeSeparators(evaluation->probes[probe].path),
                                QDir::toNativeSeparators(evaluation->scores.gallery[image].name));
        }
    }
    if (const GalleryPtr& gallery = m_shown->gallery) {
        const qsizetype before = details.size();
        for (std::size_t i = 0; i < gallery->items.size(); ++i) {
            if (gallery->faces[i]->found.size() > 1 && !gallery->items[i].edits.region) {
                details << tr("%1 shows several faces, and the largest is used. Choose Face picks another.")
                               .arg(QDir::toNativeSeparators(gallery->items[i].path));
            }
        }
        if (details.size() > before) {
            counts << tr("Several faces: %1").arg(details.size() - before);
        }
    }
    m_leftOut->setNotice(counts.join(u'\n'), details);
}

void ImagePanel::choose(int row)
{
    if (m_side == Side::Gallery) {
        m_workspace.selection.setImage(m_rows[row]);
    } else if (m_rows[row] != m_workspace.selection.pair().probe) {
        m_workspace.selection.setPair({m_rows[row]});
    }
}

std::vector<int> ImagePanel::selected() const
{
    std::vector<int> indices;
    for (const int row : m_list->selectedRows()) {
        indices.push_back(m_rows[row]);
    }
    return m_side == Side::Probes ? indices : m_workspace.documentIndicesOf(indices);
}

void ImagePanel::setPerson()
{
    const std::vector<int> indices = selected();
    if (indices.empty()) {
        return;
    }
    const GalleryPtr gallery = m_workspace.analysis.gallery();
    const ImageSet before = itemsOf(m_workspace.state(), m_side);
    askText(this, tr("Set person"), tr("Who is in the selected images?"), before[indices.front()].person,
            gallery ? gallery->people : QStringList(), [this, indices, before](const QString& typed) {
                if (m_side == Side::Gallery && tidyName(typed).isEmpty()) {
                    emit m_workspace.warned(tr("Every gallery image needs a person."));
                    return;
                }
                ImageSet items = before;
                for (const int index : indices) {
                    items[index].person = tidyName(typed);
                }
                m_workspace.document.change(tr("Set person"), withItems(m_workspace.state(), m_side, items));
            });
}

void ImagePanel::chooseFace()
{
    if (const std::vector<int> indices = selected(); !indices.empty()) {
        (new FaceDialog(m_workspace, m_side, indices.front(), this))->open();
    }
}

void ImagePanel::remove()
{
    m_workspace.document.change(tr("Remove images"), withRemoved(m_workspace.state(), m_side, selected()));
}

} // namespace partface
