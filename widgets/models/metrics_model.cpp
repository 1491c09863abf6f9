#include "widgets/models/metrics_model.h"

#include "widgets/controls/labels.h"
#include "widgets/figures/sheet.h"

namespace partface {
namespace {

QString intervalText(const std::optional<Interval>& interval, double factor = 100, int decimals = 1)
{
    const auto number = [&](double value) { return QLocale().toString(factor * value, 'f', decimals); };
    return interval ? number(interval->low) + u'–' + number(interval->high) : QString();
}

} // namespace

void MetricsModel::setRuns(std::vector<Run> runs)
{
    beginResetModel();
    m_runs = std::move(runs);
    m_columns.clear();
    addColumn({tr("Run"), tr("Under each figure is its 95% interval, from a bootstrap over people.")},
              [](const Run& run) -> Entry {
                  return {run.name, run.state == Run::State::Pinned  ? tr("pinned")
                                    : run.state == Run::State::Stale ? tr("stale: from older settings")
                                                                     : tr("present settings")};
              });
    addRanks();
    addVerification();
    addTargets();
    addColumn({tr("Failed"), tr("Comparisons that gave no distance. They rank last and are never accepted.")},
              [](const Run& run) -> Entry {
                  const Counts& counts = run.summary->counts;
                  return {QLocale().toString(counts.failures),
                          tr("of %1").arg(QLocale().toString(counts.mated + counts.nonMated))};
              });
    endResetModel();
}

void MetricsModel::addColumn(Column column, const std::function<Entry(const Run&)>& entryOf)
{
    std::ranges::transform(m_runs, std::back_inserter(column.entries), entryOf);
    if (std::ranges::any_of(column.entries, [](const Entry& entry) { return !entry.text.isEmpty(); })) {
        m_columns.push_back(std::move(column));
    }
}

void MetricsModel::addRanks()
{
    for (const int rank : {1, 5, 10, 20}) {
        const QString help = tr("The share of probes whose true person is at rank %1 or better.").arg(rank);
        addColumn({tr("Rank %1").arg(rank), help, rank > 1}, [rank](const Run& run) -> Entry {
            const auto& ranking = run.summary->ranking;
            // A rank that takes in half of the gallery says little.
            if (!ranking || (rank > 1 && std::ssize(ranking->cmc) < 2 * rank)) {
                return {};
            }
            return {percentText(ranking->atRank(rank).value), intervalText(ranking->atRank(rank).interval)};
        });
    }
}

void MetricsModel::addVerification()
{
    addColumn({tr("EER"), tr("Equal error rate: where false matches and false non-matches are equally likely.")},
              [](const Run& run) {
                  const auto& all = run.summary->verification;
                  return all ? Entry{percentText(all->eer.value), intervalText(all->eer.interval)} : Entry{};
              });
    addColumn({tr("AUC"), tr("Area under the ROC: the chance that the same person is closer than another.")},
              [](const Run& run) {
                  const auto& all = run.summary->verification;
                  return all ? Entry{QLocale().toString(all->auc.value, 'f', 3), intervalText(all->auc.interval, 1, 3)}
                             : Entry{};
              });
    addColumn({tr("d′"), tr("How many standard deviations lie between the same person's scores and other people's.")},
              [](const Run& run) {
                  const auto& all = run.summary->verification;
                  return all && all->dPrime ? Entry{QLocale().toString(*all->dPrime, 'f', 2)} : Entry{};
              });
}

void MetricsModel::addTargets()
{
    const auto entryAt = [](const ErrorCurve& curve, double target) {
        const auto found = std::ranges::find(curve.targets, target, &AtTarget::target);
        return found != curve.targets.end() && found->enough
                   ? Entry{percentText(found->reached.missed), intervalText(found->interval)}
                   : Entry{};
    };
    for (const double target : SummaryOptions().targets) {
        const QString share = QLocale().toString(100 * target);
        addColumn({tr("FNMR@%1%").arg(share),
                   tr("The share of true pairs rejected when at most %1% of false pairs are accepted.").arg(share),
                   target > 0.05},
                  [&](const Run& run) {
                      return run.summary->verification ? entryAt(run.summary->verification->curve, target) : Entry{};
                  });
    }
    for (const double target : SummaryOptions().targets) {
        const QString share = QLocale().toString(100 * target);
        addColumn(
            {tr("FNIR@%1%").arg(share),
             tr("The share of enrolled probes missed when at most %1% of strangers are named.").arg(share),
             target > 0.05},
            [&](const Run& run) { return run.summary->openSet ? entryAt(*run.summary->openSet, target) : Entry{}; });
    }
}

int MetricsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int MetricsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant MetricsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Column& column = m_columns[index.column()];
    const Entry& entry = column.entries[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return entry.text.isEmpty() ? QStringLiteral("–") : entry.text;
    case noteRole:
    case Qt::AccessibleDescriptionRole:
        return entry.note;
    case Qt::ToolTipRole:
        return plainTip(index.column() == 0 ? entry.text + u'\n' + column.help : column.help);
    default:
        return {};
    }
}

QVariant MetricsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::ToolTipRole) {
        return plainTip(m_columns[section].help);
    }
    if (role == spareRole) {
        return m_columns[section].spare;
    }
    if (role == Qt::TextAlignmentRole && section == 0) {
        return QVariant::fromValue(Qt::AlignLeft | Qt::AlignVCenter);
    }
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

} // namespace partface
