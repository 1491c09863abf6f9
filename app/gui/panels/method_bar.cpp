#include "app/gui/panels/method_bar.h"

#include "core/methods/table.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/labels.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSettings>

namespace partface {
namespace {

constexpr int builtInRole = Qt::UserRole;
constexpr int ownRole = Qt::UserRole + 1;
constexpr QLatin1StringView presetsKey("presets");

} // namespace

MethodBar::MethodBar(Workspace& workspace) : m_workspace(workspace), m_method(new QComboBox), m_preset(new QComboBox)
{
    for (const Method& method : methods()) {
        m_method->addItem(method.label, method.name);
        m_method->setItemData(m_method->count() - 1, plainTip(method.summary), Qt::ToolTipRole);
    }
    m_preset->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_preset->setMinimumContentsLength(19);
    m_preset->setPlaceholderText(tr("Changed"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 6, 0);
    for (const auto& [text, box] : {std::pair{tr("Method"), m_method}, {tr("Preset"), m_preset}}) {
        box->setAccessibleName(text);
        row->addWidget(new QLabel(text));
        row->addWidget(box);
        row->addSpacing(6);
    }
    setFocusProxy(m_method);

    connect(m_method, &QComboBox::activated, this, [this] {
        m_workspace.document.change(tr("Change method"),
                                    withMethod(m_workspace.state(), m_method->currentData().toString()));
    });
    connect(m_preset, &QComboBox::activated, this, &MethodBar::choosePreset);
    connect(&workspace.document, &Document::changed, this, &MethodBar::showSettings);
    listPresets();
}

void MethodBar::savePreset()
{
    askText(this, tr("Save preset"), tr("A name for the present method and settings:"), {}, m_own.keys(),
            [this](const QString& typed) {
                if (const QString name = typed.simplified(); !name.isEmpty()) {
                    QVariantMap stored = QSettings().value(presetsKey).toMap();
                    stored[name] = m_workspace.document.settings().toJson().toVariantMap();
                    QSettings().setValue(presetsKey, stored);
                    listPresets();
                }
            });
}

void MethodBar::deletePreset()
{
    const QString name = m_preset->currentData(ownRole).toString();
    if (name.isEmpty()) {
        emit m_workspace.warned(tr("First choose one of your own presets in the tool bar."));
        return;
    }
    askQuestion(this, tr("Delete the preset “%1”?").arg(name), tr("The present settings stay as they are."),
                {{tr("Delete"), [this, name] {
                      QVariantMap stored = QSettings().value(presetsKey).toMap();
                      stored.remove(name);
                      QSettings().setValue(presetsKey, stored);
                      listPresets();
                  }}});
}

void MethodBar::listPresets()
{
    m_preset->clear();
    m_own.clear();
    m_labelledFor.clear();
    for (const Preset& preset : presets()) {
        m_preset->addItem(preset.label, preset.name);
        m_preset->setItemData(m_preset->count() - 1, plainTip(preset.summary), Qt::ToolTipRole);
    }
    const QVariantMap stored = QSettings().value(presetsKey).toMap();
    for (const auto& [name, json] : stored.asKeyValueRange()) {
        m_preset->addItem(name);
        m_preset->setItemData(m_preset->count() - 1, name, ownRole);
        try {
            m_own[name] = Settings::fromJson(QJsonObject::fromVariantMap(json.toMap()));
        } catch (const UsageError& error) {
            m_preset->setItemData(m_preset->count() - 1, plainTip(error.message()), Qt::ToolTipRole);
        }
    }
    showSettings();
}

void MethodBar::showSettings()
{
    const Settings& settings = m_workspace.document.settings();
    m_method->setCurrentIndex(m_method->findData(settings.method));
    if (std::exchange(m_labelledFor, settings.method) != settings.method) {
        for (const Preset& preset : presets()) {
            const Method method = methodFor(preset.name, settings.method);
            m_preset->setItemText(m_preset->findData(preset.name, builtInRole),
                                  method.name == settings.method ? preset.label
                                                                 : tr("%1 (%2)").arg(preset.label, method.label));
        }
    }
    m_method->setToolTip(m_method->currentData(Qt::ToolTipRole).toString());
    const QString own = m_own.key(settings);
    m_preset->setCurrentIndex(!own.isEmpty()               ? m_preset->findData(own, ownRole)
                              : settings.changes.isEmpty() ? m_preset->findData(settings.preset, builtInRole)
                                                           : -1);
}

void MethodBar::choosePreset()
{
    const QString own = m_preset->currentData(ownRole).toString();
    Settings settings = m_workspace.document.settings();
    if (own.isEmpty()) {
        const QString preset = m_preset->currentData(builtInRole).toString();
        settings = {.method = methodFor(preset, settings.method).name, .preset = preset, .seed = settings.seed};
    } else if (m_own.contains(own)) {
        settings = m_own[own];
    } else {
        emit m_workspace.warned(tr("The preset “%1” does not fit this version of partface.").arg(own));
    }
    m_workspace.document.change(tr("Choose preset"), withSettings(m_workspace.state(), settings));
}

} // namespace partface
