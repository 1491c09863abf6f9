#include "widgets/export/export_dialog.h"

#include "core/base/error.h"
#include "widgets/controls/dialogs.h"
#include "widgets/figures/sheet.h"
#include "widgets/views/figure_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace partface {
namespace {

QDoubleSpinBox* measureField(double least, double most, double value, const QString& unit)
{
    auto* field = new QDoubleSpinBox;
    field->setDecimals(1);
    field->setRange(least, most);
    field->setValue(value);
    field->setSuffix(u' ' + unit);
    field->setKeyboardTracking(false);
    return field;
}

/// The page on a desk.
Figure previewOf(const Figure& figure, const Page& page)
{
    const QSizeF size = sizeOf(figure, page);
    const auto draw = [=](Sheet& sheet, const QRectF& rect) {
        const QRectF paper = fitted(rect.adjusted(gutter, gutter, -gutter, -gutter), size.width() / size.height());
        sheet.box(rect, sheet.style().rule, 6);
        sheet.painter().setClipRect(paper);
        paintPage(sheet.painter(), paper, figure, page);
    };
    return {figure.name, figure.title, figure.height, draw, figure.description};
}

} // namespace

ExportDialog::ExportDialog(std::vector<Figure> figures, Origin origin, QWidget* parent)
    : QDialog(parent), m_figures(std::move(figures)), m_origin(std::move(origin)), m_layout(new QComboBox),
      m_preset(new QComboBox), m_format(new QComboBox),
      m_width(measureField(Page::leastSide, Page::mostSide, Page().width, tr("mm"))),
      m_height(measureField(Page::leastSide, Page::mostSide, Page().width, tr("mm"))),
      m_font(measureField(Page::leastFont, Page::mostFont, Page().fontPoints, tr("pt"))), m_resolution(new QSpinBox),
      m_fit(new QCheckBox(tr("Fit the &height to the figure"))), m_overlays(new QCheckBox(tr("Draw the &overlays"))),
      m_status(new QLabel), m_preview(new FigureView)
{
    setWindowTitle(tr("Export a figure"));
    for (const Figure& each : m_figures) {
        m_layout->addItem(each.title);
    }
    m_layout->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_layout->setMinimumContentsLength(22);
    m_preset->addItem(tr("Two columns"), QPointF(180, 8));
    m_preset->addItem(tr("One column"), QPointF(85, 7));
    m_preset->addItem(tr("Slide"), QPointF(300, 14));
    m_preset->setPlaceholderText(tr("Custom"));
    m_format->addItems({QStringLiteral("PDF"), QStringLiteral("SVG"), QStringLiteral("PNG")});
    m_resolution->setRange(Page::leastDots, Page::mostDots);
    m_resolution->setValue(Page().dotsPerInch);
    m_resolution->setSuffix(u' ' + tr("dpi"));
    m_resolution->setToolTip(tr("For PNG files and the clipboard"));
    m_fit->setChecked(true);
    m_overlays->setChecked(true);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setFocusPolicy(Qt::NoFocus);

    auto* form = new QFormLayout;
    const auto addRow = [form](const char* name, const QString& label, QWidget* field) {
        field->setObjectName(QLatin1String(name));
        form->addRow(label, field);
    };
    addRow("layout", tr("&Figure"), m_layout);
    addRow("preset", tr("Si&ze"), m_preset);
    addRow("width", tr("&Width"), m_width);
    addRow("height", tr("H&eight"), m_height);
    addRow("fit", {}, m_fit);
    addRow("font", tr("Fo&nt size"), m_font);
    addRow("format", tr("For&mat"), m_format);
    addRow("resolution", tr("&Resolution"), m_resolution);
    addRow("overlays", {}, m_overlays);
    form->addRow(m_status);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    QPushButton* copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);

    copy->setObjectName(QStringLiteral("copy"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_preview, 1);
    row->addLayout(form);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(buttons);
    save->setDefault(true);
    resize(1020, 620);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::chooseFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this, &ExportDialog::copyToClipboard);
    connect(m_preset, &QComboBox::currentIndexChanged, this, [this] {
        const QPointF preset = m_preset->currentData().toPointF();
        m_width->setValue(preset.x());
        m_font->setValue(preset.y());
    });
    for (QDoubleSpinBox* field : {m_width, m_height, m_font}) {
        connect(field, &QDoubleSpinBox::valueChanged, this, &ExportDialog::showPreview);
    }
    connect(m_layout, &QComboBox::currentIndexChanged, this, &ExportDialog::showPreview);
    connect(m_resolution, &QSpinBox::valueChanged, this, &ExportDialog::showPreview);
    connect(m_fit, &QCheckBox::toggled, this, &ExportDialog::showPreview);
    connect(m_overlays, &QCheckBox::toggled, this, &ExportDialog::showPreview);
    showPreview();
}

const Figure& ExportDialog::figure() const
{
    return m_figures[m_layout->currentIndex()];
}

Page ExportDialog::page() const
{
    return {m_width->value(), m_fit->isChecked() ? std::nullopt : std::optional(m_height->value()),
            m_resolution->value(), m_font->value(), m_overlays->isChecked()};
}

void ExportDialog::showPreview()
{
    const QSignalBlocker quietHeight(m_height);
    const QSignalBlocker quietPreset(m_preset);
    const QSizeF size = sizeOf(figure(), page());
    int preset = m_preset->count() - 1;
    while (preset >= 0 && m_preset->itemData(preset).toPointF().x() != size.width()) {
        --preset;
    }
    m_preset->setCurrentIndex(preset);
    m_height->setValue(size.height());
    m_height->setEnabled(!m_fit->isChecked());
    const QSize pixels = pixelSizeOf(figure(), page());
    m_status->setText(tr("As an image, %1 × %2 pixels.").arg(pixels.width()).arg(pixels.height()));
    m_preview->setFigure(previewOf(figure(), page()));
}

void ExportDialog::chooseFile()
{
    const QString suffix = m_format->currentText().toLower();
    askSavePath(this, tr("Save the figure"), figure().name + u'.' + suffix,
                {tr("%1 files (*.%2)").arg(m_format->currentText(), suffix)},
                [this](const QString& path, int) { saveAs(path); });
}

bool ExportDialog::saveAs(const QString& path)
{
    try {
        exportFigure(figure(), path, page(), m_origin);
    } catch (const Error& error) {
        m_status->setText(error.message());
        return false;
    }
    emit saved(path);
    accept();
    return true;
}

void ExportDialog::copyToClipboard()
{
    try {
        auto contents = std::make_unique<QMimeData>();
        contents->setImageData(renderImage(figure(), page()));
        contents->setData(QStringLiteral("image/svg+xml"), renderFile(figure(), page(), FigureFormat::Svg, {}));
        QApplication::clipboard()->setMimeData(contents.release());
        m_status->setText(tr("Copied, as an image and as SVG."));
    } catch (const Error& error) {
        m_status->setText(error.message());
    }
}

} // namespace partface
