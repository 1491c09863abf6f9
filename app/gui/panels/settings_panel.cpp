#include "app/gui/panels/settings_panel.h"

#include "core/methods/table.h"
#include "widgets/controls/notice_bar.h"
#include "widgets/controls/parameter_panel.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace partface {
namespace {

constexpr QLatin1StringView thresholdKey("--threshold");
constexpr QLatin1StringView seedKey("--seed");

} // namespace

SettingsPanel::SettingsPanel(Workspace& workspace)
    : m_workspace(workspace), m_parameters(new ParameterPanel),
      m_staleModel(new NoticeBar(NoticeBar::Closing::ByOwner)), m_mismatch(new NoticeBar(NoticeBar::Closing::ByOwner))
{
    setWindowTitle(tr("Parameters"));
    m_staleModel->setObjectName(QStringLiteral("staleModel"));
    m_staleModel->setToolTip(tr("The model was learned from other settings or images. It is kept so that the sliders "
                                "stay quick."));
    // The notices go below, so that a slider never moves under the pointer that drags it.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_parameters, 1);
    column->addWidget(m_mismatch);
    column->addWidget(m_staleModel);

    connect(m_staleModel->addButton(tr("Relearn")), &QPushButton::clicked, &workspace, &Workspace::relearn);
    connect(m_parameters, &ParameterPanel::edited, this, &SettingsPanel::edit);
    connect(m_parameters, &ParameterPanel::finished, &workspace.document, &Document::endDrag);
    connect(&workspace.document, &Document::changed, this, &SettingsPanel::showSettings);
    connect(&workspace.analysis, &Analysis::changed, this, &SettingsPanel::showNotices);
    showSettings();
    showNotices();
}

void SettingsPanel::showSettings()
{
    const Settings& settings = m_workspace.document.settings();
    const std::optional<double> threshold = settings.matchThreshold();
    if (m_method.name != settings.method || threshold.has_value() != m_thresholdLimit.has_value() ||
        threshold > m_thresholdLimit) {
        m_method = methodNamed(settings.method);
        m_thresholdLimit =
            threshold ? std::optional(2 * std::max({*threshold, m_method.threshold.value_or(0), 1e-6})) : std::nullopt;
        m_groups = m_method.groups;
        m_groups.push_back(decisionGroup());
        m_parameters->setGroups(m_groups);
    }
    Values values = settings.values();
    Values preset = presetValues(settings);
    values[thresholdKey] = threshold.value_or(0);
    preset[thresholdKey] = m_method.threshold.value_or(threshold.value_or(0));
    values[seedKey] = static_cast<qint64>(settings.seed);
    preset[seedKey] = static_cast<qint64>(Settings().seed);
    m_parameters->setValues(values, preset);
}

void SettingsPanel::showNotices()
{
    m_staleModel->setNotice(m_workspace.analysis.modelIsStale() ? tr("The model is stale.") : QString());
    const QStringList mismatches = m_workspace.analysis.galleryFileMismatches();
    m_mismatch->setNotice(mismatches.isEmpty() ? QString()
                                               : tr("The gallery file has other settings, so its features are redone."),
                          mismatches);
}

void SettingsPanel::edit(const QString& key, const QVariant& value)
{
    QString text;
    for (const ParameterGroup& group : m_groups) {
        if (const auto found = std::ranges::find(group.parameters, key, &Parameter::key);
            found != group.parameters.end()) {
            text = tr("Change %1").arg(found->label);
        }
    }
    State next = m_workspace.state();
    if (key == thresholdKey) {
        next.settings.threshold =
            value.toDouble() == m_method.threshold ? std::nullopt : std::optional(value.toDouble());
    } else if (key == seedKey) {
        next.settings.seed = value.toUInt();
    } else {
        const EnrolmentPtr enrolment = m_workspace.analysis.enrolment();
        next = withValue(next, key, value, enrolment ? enrolment->learned : std::nullopt);
    }
    m_workspace.document.drag(text, next);
}

ParameterGroup SettingsPanel::decisionGroup() const
{
    double threshold = 0;
    int seed = 0;
    Fields fields;
    if (m_thresholdLimit) {
        fields.add(threshold,
                   {thresholdKey, tr("Threshold"),
                    tr("The largest distance that is named as a match. Past it the answer is “no match”.")},
                   {0, *m_thresholdLimit});
    }
    fields.add(seed,
               {seedKey,
                tr("Seed"),
                tr("Chooses the random numbers. The same seed always gives the same result."),
                {},
                m_thresholdLimit.has_value()},
               {0, 200});
    return {tr("Decision"), Stage::Matching, fields.parameters()};
}

} // namespace partface
