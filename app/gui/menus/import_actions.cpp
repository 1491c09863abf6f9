#include "app/gui/menus/import_actions.h"

#include "core/image/decode.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/icons.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace partface {

ImportActions::ImportActions(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
}

void ImportActions::addTo(QMenu& menu, QToolBar& bar)
{
    QAction* gallery =
        menu.addAction(iconOf(Glyph::Folder), tr("Open &Gallery…"), QKeySequence(Qt::CTRL | Qt::Key_G), this, [this] {
            askFolder(m_window, tr("Open a folder of known people"),
                      [this](const QString& path) { open({path}, Side::Gallery); });
        });
    menu.addAction(tr("Open Gallery &File…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_G), this, [this] {
        askFile(m_window, tr("Open gallery file"),
                tr("Enrolled gallery or list of images (*.%1 *.csv)").arg(gallerySuffix),
                [this](const QString& path) { open({path}, Side::Gallery); });
    });
    QAction* probes =
        menu.addAction(iconOf(Glyph::Add), tr("Add &Probes…"), QKeySequence(Qt::CTRL | Qt::Key_I), this, [this] {
            askFiles(m_window, tr("Add probes"),
                     tr("Images or a list of them (%1)").arg("*." + (imageSuffixes() << "csv").join(" *.")),
                     [this](const QStringList& paths) { open(paths, Side::Probes); });
        });
    QAction* folder =
        menu.addAction(tr("Add Probe Fol&der…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_I), this, [this] {
            askFolder(m_window, tr("Add a folder of probes"),
                      [this](const QString& path) { open({path}, Side::Probes); });
        });
    gallery->setIconText(tr("Open gallery"));
    gallery->setToolTip(tr("Open a folder of the people to search among"));

    // No file dialog takes both files and folders, so the button asks which.
    auto* choices = new QMenu(&bar);
    choices->addActions({probes, folder});
    auto* add = new QToolButton;
    add->setText(tr("Add probes"));
    add->setIcon(probes->icon());
    add->setToolTip(tr("Add images of the faces to look for"));
    add->setToolButtonStyle(bar.toolButtonStyle());
    add->setMenu(choices);
    add->setPopupMode(QToolButton::InstantPopup);
    bar.addAction(gallery);
    bar.addWidget(add);
}

void ImportActions::open(const QStringList& paths, std::optional<Side> side)
{
    using Use = ImportDialog::Use;
    if (paths.size() == 1 && (paths[0].endsWith(u'.' + QString(gallerySuffix)) || isGalleryFile(paths[0]))) {
        openEnrolled(paths[0]);
        return;
    }
    if (paths.size() == 1 && side != Side::Probes && QFileInfo(paths[0] + "/gallery").isDir() &&
        QDir(paths[0]).entryList(QDir::Dirs | QDir::NoDotAndDotDot) == QStringList{"gallery", "probes"}) {
        openSplit(paths[0]);
        return;
    }
    const GalleryPtr gallery = m_workspace.analysis.gallery();
    m_workspace.activity.run(
        tr("Looking for images"), this,
        [paths, people = gallery ? gallery->people : QStringList()](const Progress& progress) {
            Listing listing = readImageSets(paths, progress);
            const QSet<QString> given(paths.begin(), paths.end());
            const bool lone =
                std::ranges::all_of(listing.items, [&](const Item& item) { return given.contains(item.path); });
            for (Item& item : listing.items) {
                item.person = item.person.isEmpty() ? personAmong(item.path, people) : item.person;
            }
            return std::pair{listing, lone};
        },
        [this, paths, side](const std::pair<Listing, bool>& found) {
            const auto& [listing, lone] = found;
            if (lone && side != Side::Gallery) {
                take(listing.items, Use::Probes);
                if (!listing.skipped.empty()) {
                    emit m_workspace.warned(tr("Files passed over: %1").arg(listing.skipped.size()),
                                            reasonsOf(listing.skipped));
                }
                return;
            }
            preview(paths, listing, side == Side::Probes ? Use::Probes : lone ? Use::MoreGallery : Use::NewGallery);
        });
}

void ImportActions::openSplit(const QDir& folder)
{
    m_workspace.activity.run(
        tr("Looking for images"), this,
        [folder](const Progress& progress) {
            return std::pair{readImageSets({folder.absoluteFilePath("gallery")}, progress),
                             readImageSets({folder.absoluteFilePath("probes")}, progress)};
        },
        [this](const std::pair<Listing, Listing>& found) {
            const auto& [gallery, probes] = found;
            m_workspace.document.change(tr("Open gallery"), withItems(withGallery(m_workspace.state(), gallery.items),
                                                                      Side::Probes, probes.items));
            if (const QStringList reasons = reasonsOf(gallery.skipped) + reasonsOf(probes.skipped);
                !reasons.isEmpty()) {
                emit m_workspace.warned(tr("Files passed over: %1").arg(reasons.size()), reasons);
            }
        });
}

void ImportActions::openEnrolled(const QString& path)
{
    m_workspace.activity.run(
        tr("Opening the gallery"), this, [path](const Progress&) { return readGalleryFile(path); },
        [this, path](const StoredGallery& stored) {
            State next = withGallery(m_workspace.state(), {}, QFileInfo(path).absoluteFilePath());
            next.settings = stored.settings;
            next.pinned = stored.learned;
            m_workspace.document.change(tr("Open gallery"), next);
        });
}

void ImportActions::preview(const QStringList& paths, const Listing& listing, ImportDialog::Use use)
{
    const QFileInfo first(paths.front());
    auto* dialog = new ImportDialog(
        first.fileName(), paths.size() == 1 && first.isDir(), use,
        [this](const Item& item) { return m_workspace.thumbnails.of(item); }, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setListing(listing);
    if (!m_workspace.state().galleryFile.isEmpty()) {
        dialog->forbidAdding();
    }
    connect(&m_workspace.thumbnails, &Thumbnails::arrived, dialog, &ImportDialog::updatePictures);
    connect(dialog, &ImportDialog::labellingChosen, this, [this, dialog, path = paths.front()](Labelling labelling) {
        m_workspace.activity.run(
            tr("Looking for images"), dialog,
            [path, labelling](const Progress& progress) { return readImageSet(path, labelling, progress); },
            [dialog](const Listing& again) { dialog->setListing(again); });
    });
    connect(dialog, &QDialog::accepted, this, [this, dialog] { take(dialog->items(), dialog->use()); });
    dialog->open();
}

void ImportActions::take(ImageSet items, ImportDialog::Use use)
{
    for (Item& item : items) {
        item.path = QFileInfo(item.path).absoluteFilePath();
    }
    Document& document = m_workspace.document;
    if (use == ImportDialog::Use::NewGallery) {
        document.change(tr("Open gallery"), withGallery(document.state(), std::move(items)));
    } else if (use == ImportDialog::Use::MoreGallery) {
        document.change(tr("Add to gallery"), withAdded(document.state(), Side::Gallery, items));
    } else if (!items.empty()) {
        document.change(tr("Add probes"), withAdded(document.state(), Side::Probes, items));
        const ImageSet& probes = *document.state().probes;
        m_workspace.selection.setPair({static_cast<int>(std::ranges::find(probes, items.front()) - probes.begin())});
    }
}

} // namespace partface
