#include "widgets/controls/import_dialog.h"

#include "widgets/controls/dialogs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/notice_bar.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace partface {

ImportDialog::ImportDialog(const QString& source, bool isFolder, Use use, TileList::PictureSource pictures,
                           QWidget* parent)
    : QDialog(parent), m_model(new ListingModel(this)), m_use(new QComboBox), m_people(new QTableView),
      m_images(new TileList(TileList::Shape::Grid, tr("This person's images"), std::move(pictures))),
      m_counts(headingLabel()), m_skipped(new NoticeBar(NoticeBar::Closing::ByOwner))
{
    setWindowTitle(tr("Who was found in %1").arg(source));
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    m_use->addItem(tr("The gallery"), QVariant::fromValue(Use::NewGallery));
    m_use->addItem(tr("More gallery images"), QVariant::fromValue(Use::MoreGallery));
    m_use->addItem(tr("Probes"), QVariant::fromValue(Use::Probes));
    m_use->setCurrentIndex(static_cast<int>(use));
    form->addRow(tr("&Use as:"), m_use);
    if (isFolder) {
        auto* labelling = new QComboBox;
        labelling->addItems({tr("Automatic"), tr("Subfolders"), tr("File names")});
        form->addRow(tr("&Names from:"), labelling);
        connect(labelling, &QComboBox::activated, this,
                [this](int index) { emit labellingChosen(static_cast<Labelling>(index)); });
    }

    m_people->setAccessibleName(tr("People found"));
    m_people->setModel(m_model);
    m_people->setSelectionBehavior(QTableView::SelectRows);
    m_people->setSelectionMode(QTableView::SingleSelection);
    m_people->setEditTriggers(QTableView::DoubleClicked | QTableView::EditKeyPressed);
    m_people->setTabKeyNavigation(false);
    m_people->setShowGrid(false);
    m_people->verticalHeader()->hide();
    m_people->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_people->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_people->horizontalHeader()->setHighlightSections(false);
    m_people->horizontalHeader()->setSectionResizeMode(ListingModel::Person, QHeaderView::Stretch);
    m_people->setColumnWidth(ListingModel::Images, 70);
    auto* lists = new QHBoxLayout;
    lists->addWidget(m_people, 2);
    lists->addWidget(m_images, 3);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Load"), QDialogButtonBox::AcceptRole);
    auto* relabel = new QPushButton(tr("&Set person…"));
    relabel->setAutoDefault(false);
    auto* help = new QHBoxLayout;
    help->addWidget(hintLabel(tr("Double-click a name to correct it, or select images and set their person. No file "
                                 "is changed.")),
                    1);
    help->addWidget(relabel);

    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(m_counts);
    column->addLayout(lists, 1);
    column->addLayout(help);
    column->addWidget(m_skipped);
    column->addWidget(buttons);
    m_accept->setDefault(true);
    resize(720, 520);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(relabel, &QPushButton::clicked, this, &ImportDialog::relabelSelected);
    connect(m_use, &QComboBox::currentIndexChanged, this, &ImportDialog::showCounts);
    connect(m_people->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ImportDialog::showPerson);
    connect(m_model, &ListingModel::modelReset, this, [this] {
        m_people->selectRow(std::min(m_row, m_model->rowCount() - 1));
        showCounts();
    });
}

void ImportDialog::setListing(const Listing& listing)
{
    m_model->setItems(listing.items);
    const int count = static_cast<int>(listing.skipped.size());
    m_skipped->setNotice(count > 0 ? tr("Files passed over: %1").arg(count) : QString(), reasonsOf(listing.skipped));
}

void ImportDialog::forbidAdding()
{
    m_use->removeItem(static_cast<int>(Use::MoreGallery));
}

ImportDialog::Use ImportDialog::use() const
{
    return m_use->currentData().value<Use>();
}

ImageSet ImportDialog::items() const
{
    ImageSet items = m_model->items();
    if (use() != Use::Probes) {
        std::erase_if(items, [](const Item& item) { return item.person.isEmpty(); });
    }
    return items;
}

void ImportDialog::showPerson()
{
    if (!m_people->currentIndex().isValid()) {
        return;
    }
    m_row = m_people->currentIndex().row();
    ImageSet items;
    for (const int image : m_model->imagesOf(m_row)) {
        items.push_back(m_model->items()[image]);
    }
    m_images->showRow(std::nullopt);
    m_images->tiles().setTiles(items.size(), [items](int row) {
        return Tile{.pictures = {{items[row]}},
                    .caption = captionOf(items[row]),
                    .tip = QDir::toNativeSeparators(items[row].path)};
    });
}

void ImportDialog::showCounts()
{
    QStringList sentences{tr("People: %1. Images: %2.").arg(m_model->peopleCount()).arg(m_model->items().size())};
    if (const int unlabelled = m_model->unlabelledCount(); unlabelled > 0) {
        sentences << (use() == Use::Probes ? tr("With no person, so identified but not evaluated: %1.")
                                           : tr("With no person, so left out until you name one: %1."))
                         .arg(unlabelled);
    }
    m_counts->setText(sentences.join(u' '));
    m_accept->setEnabled(use() == Use::Probes || m_model->peopleCount() > 0);
}

void ImportDialog::relabelSelected()
{
    std::vector<int> images = m_images->selectedRows();
    for (int& image : images) {
        image = m_model->imagesOf(m_row)[image];
    }
    if (images.empty()) {
        images = m_model->imagesOf(m_row);
    }
    askText(this, tr("Set person"), tr("Who is in these images?"), m_model->items()[images.front()].person,
            peopleIn(m_model->items()), [this, images](const QString& person) { m_model->relabel(images, person); });
}

} // namespace partface
