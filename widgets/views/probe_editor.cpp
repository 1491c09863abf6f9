#include "widgets/views/probe_editor.h"

#include "widgets/views/edit_canvas.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QSpinBox>
#include <QToolButton>

namespace partface {
namespace {

QSpinBox* numberField(const QString& name, const QString& pattern, int least, int most)
{
    auto* field = new QSpinBox;
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setPrefix(pattern.section(QStringLiteral("%1"), 0, 0));
    field->setSuffix(pattern.section(QStringLiteral("%1"), 1));
    field->setRange(least, most);
    field->setSingleStep(5);
    field->setKeyboardTracking(false);
    return field;
}

} // namespace

ProbeEditor::ProbeEditor(QWidget* parent)
    : QWidget(parent), m_canvas(new EditCanvas), m_tools(new QButtonGroup(this)),
      m_turn(numberField(tr("How far the face is turned"), tr("Turn %1°"), -180, 180)),
      m_scale(numberField(tr("How much the face is enlarged"), tr("Scale %1%"), 25, 400)),
      m_brush(numberField(tr("The brush's width, as a share of the image's"), tr("Brush %1%"), 2, 50)),
      m_fill(new QComboBox)
{
    setAccessibleName(tr("Probe editor"));
    auto* tools = new QHBoxLayout;
    for (const QString& label : {tr("Crop"), tr("Paint"), tr("Sunglasses"), tr("Mask"), tr("Block")}) {
        auto* button = new QToolButton;
        button->setText(label);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::toggled, button, [button](bool on) {
            QFont font;
            font.setBold(on);
            button->setFont(font);
        });
        m_tools->addButton(button, tools->count());
        tools->addWidget(button);
    }
    m_fill->addItems({tr("Dark"), tr("Pale"), tr("Textured")});
    m_fill->setAccessibleName(tr("What the cover looks like"));
    m_fill->setToolTip(m_fill->accessibleName());
    m_turn->setWrapping(true);
    m_brush->setValue(qRound(100 * Cover().brush));
    auto* clear = new QToolButton;
    clear->setObjectName(QStringLiteral("clear"));
    clear->setText(tr("Clear"));
    clear->setToolTip(tr("Remove the crop and every cover"));
    auto* options = new QHBoxLayout;
    for (QWidget* option : std::initializer_list<QWidget*>{m_turn, m_scale, m_fill, m_brush}) {
        options->addWidget(option);
    }
    options->addStretch();
    options->addWidget(clear);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(tools);
    column->addLayout(options);
    column->addWidget(m_canvas, 1);
    setFocusProxy(m_canvas);

    connect(m_canvas, &EditCanvas::edited, this, &ProbeEditor::showCrop);
    connect(m_canvas, &EditCanvas::edited, this, &ProbeEditor::edited);
    connect(m_tools, &QButtonGroup::idClicked, this, [this](int id) {
        setTool(static_cast<Tool>(id));
        if (m_canvas->tool() != Tool::Crop) {
            m_canvas->place();
        }
    });
    const auto setCrop = [this](double Crop::*field, double value) {
        Edits edits = m_canvas->edits();
        edits.crop = edits.crop.value_or(Crop());
        (*edits.crop).*field = value;
        m_canvas->change(edits);
    };
    connect(m_turn, &QSpinBox::valueChanged, this, [setCrop](int degrees) { setCrop(&Crop::degrees, degrees); });
    connect(m_scale, &QSpinBox::valueChanged, this, [setCrop](int percent) { setCrop(&Crop::scale, percent / 100.0); });
    connect(m_brush, &QSpinBox::valueChanged, this, [this](int percent) { m_canvas->setBrush(percent / 100.0); });
    const auto setFill = [this](int index) {
        m_canvas->setFill(index == 2 ? Cover::Fill::Texture : Cover::Fill::Flat, index == 1 ? 220 : 30);
    };
    connect(m_fill, &QComboBox::currentIndexChanged, this, setFill);
    connect(clear, &QToolButton::clicked, this, [this] {
        Edits edits = m_canvas->edits();
        edits.crop.reset();
        edits.covers.clear();
        m_canvas->change(edits);
    });
    setFill(0);
    setTool(Tool::Crop);
    setProbe(nullptr, {});
}

void ProbeEditor::setProbe(const FacePtr& uncropped, const Edits& edits)
{
    m_canvas->setProbe(uncropped, edits);
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        child->setEnabled(uncropped || child == m_canvas);
    }
    showCrop();
}

void ProbeEditor::setTool(Tool tool)
{
    m_tools->button(static_cast<int>(tool))->setChecked(true);
    m_canvas->setTool(tool);
    m_turn->setVisible(tool == Tool::Crop);
    m_scale->setVisible(tool == Tool::Crop);
    m_fill->setVisible(tool == Tool::Paint || tool == Tool::Block);
    m_brush->setVisible(tool == Tool::Paint);
}

FigureView* ProbeEditor::view() const
{
    return m_canvas;
}

void ProbeEditor::showCrop()
{
    const Crop crop = m_canvas->edits().crop.value_or(Crop());
    const QSignalBlocker quietTurn(m_turn);
    const QSignalBlocker quietScale(m_scale);
    m_turn->setValue(qRound(std::remainder(crop.degrees, 360)));
    m_scale->setValue(qRound(100 * crop.scale));
}

} // namespace partface
