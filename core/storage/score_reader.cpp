#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/dataset/labels.h"
#include "core/storage/score_file.h"
#include "core/storage/score_rows.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace partface {
namespace {

constexpr qint64 largestScoreFile = qint64(4) << 30;
constexpr int mostTitleRows = 30;

/// Which field of a row holds what.
struct Columns {
    std::size_t count = 0;
    std::size_t score = 0;
    std::optional<std::size_t> probePerson{}; ///< Empty when the file names nobody.
    std::size_t galleryPerson = 0;
    std::optional<std::size_t> probe{};
    std::optional<std::size_t> image{};
};

QString textOfField(std::string_view field)
{
    return QString::fromUtf8(field.data(), static_cast<qsizetype>(field.size()));
}

/// Numbers each distinct pair of a name and a person.
class LabelNumbers {
public:
    explicit LabelNumbers(std::vector<ScoreMatrix::Label>& labels) : m_labels(labels) {}

    int of(std::string_view name, std::string_view person, bool escaped)
    {
        m_key.assign(name).append(1, '\0').append(person);
        const auto [entry, isNew] = m_numbers.try_emplace(m_key, static_cast<int>(m_labels.size()));
        if (isNew) {
            m_labels.push_back(
                {decoded(name, escaped), tidyPerson(decoded(person, escaped).replace(QChar::Nbsp, ' '))});
        }
        return entry->second;
    }

private:
    /// The formats that are split at spaces write a space as %20.
    static QString decoded(std::string_view field, bool escaped)
    {
        static const QRegularExpression notAnEscape("%(?![0-7][0-9A-F])");
        const QString text = textOfField(field);
        return escaped && text.contains('%') && !text.contains(notAnEscape)
                   ? QString::fromUtf8(QByteArray::fromPercentEncoding(text.toUtf8()))
                   : text;
    }

    std::vector<ScoreMatrix::Label>& m_labels;
    std::unordered_map<std::string, int> m_numbers;
    std::string m_key;
};

/// Turns one file's rows into trials.
class ScoreParser {
public:
    /// `mated` is given for one of PyEER's files, whose rows hold nothing else that is read.
    ScoreParser(Trials& trials, QString source, Polarity polarity, std::optional<bool> mated = {})
        : m_trials(trials), m_source(std::move(source)), m_sign(polarity == Polarity::Distance ? -1 : 1), m_mated(mated)
    {
    }

    void parse(const QByteArray& bytes, const Progress& progress)
    {
        const std::size_t before = m_trials.all.size();
        static const QRegularExpression header("(probe|ref)[-_ ]subject[-_ ]id",
                                               QRegularExpression::CaseInsensitiveOption);
        const QByteArray text = utf8Text(bytes, m_source);
        QStringList opening = QString::fromUtf8(text.left(8192)).split('\n');
        opening.removeIf([](const QString& line) { return line.startsWith('#'); });
        m_awaitsHeader = !m_mated && !opening.filter(header).isEmpty();
        readScoreRows(text, m_source, progress, [this](const ScoreRow& row) {
            m_line = row.line;
            if (m_columns || findColumns(row)) {
                addRow(row);
            }
        });
        if (m_trials.all.size() == before) {
            throw noScores();
        }
        m_trials.design = !m_columns->probePerson ? Trials::Design::Bare
                          : m_columns->probe      ? Trials::Design::Search
                                                  : Trials::Design::Pairs;
    }

private:
    InputError fault(const QString& cause) const { return faultAtLine(m_source, m_line, cause); }

    InputError noScores() const
    {
        return InputError(Text::tr("%1 holds no scores. A score file is a CSV with the columns bio_ref_subject_id, "
                                   "probe_subject_id and score, or has bob's 2, 4 or 5 columns. PyEER's two files "
                                   "are opened together.")
                              .arg(QDir::toNativeSeparators(m_source)));
    }

    void readHeader(const ScoreRow& row)
    {
        QStringList names;
        for (const std::string_view field : row.fields) {
            names << textOfField(field).simplified().toLower().replace(' ', '_').replace('-', '_');
        }
        if (!names.contains("probe_subject_id") && !names.contains("bio_ref_subject_id")) {
            return;
        }
        const auto find = [&](const char* name) -> std::optional<std::size_t> {
            if (names.count(name) > 1) {
                throw fault(Text::tr("the header has two columns called %1").arg(name));
            }
            return names.contains(name) ? std::optional(names.indexOf(name)) : std::nullopt;
        };
        const auto need = [&](const char* name) {
            if (!find(name)) {
                throw fault(Text::tr("the header has no column called %1").arg(name));
            }
            return *find(name);
        };
        m_columns = {row.fields.size(),
                     need("score"),
                     need("probe_subject_id"),
                     need("bio_ref_subject_id"),
                     find("probe_key") ? find("probe_key") : find("probe_template_id"),
                     find("bio_ref_key") ? find("bio_ref_key") : find("bio_ref_template_id")};
        m_header.assign(row.fields.begin(), row.fields.end());
    }

    /// Passes over titles. True when this row is the first that holds a score.
    bool findColumns(const ScoreRow& row)
    {
        if (m_awaitsHeader) {
            readHeader(row);
            return false;
        }
        if (row.fields.front().starts_with('#')) {
            return false;
        }
        const std::size_t count = row.fields.size();
        const std::string_view last = row.fields.back();
        const bool ends = numberIn(last).has_value();
        const bool sentence = row.delimiter == ' ' && last.find_first_not_of("0123456789") == std::string_view::npos;
        if (ends && (m_mated || (count == 2 && numberIn(row.fields.front())))) {
            m_columns = {count, count - 1};
        } else if (ends && count == 4) {
            m_columns = {4, 3, 1, 0, 2};
        } else if (ends && count == 5) {
            m_columns = {5, 4, 2, 0, 3, 1};
        } else if ((ends && !sentence) || std::ssize(m_titles) > mostTitleRows) {
            throw fault(noScores().message());
        } else {
            static const QRegularExpression heading("score|similarit|distance",
                                                    QRegularExpression::CaseInsensitiveOption);
            m_titles.push_back({row.line, textOfField(last).contains(heading) ? 0 : count, std::string(last)});
            return false;
        }
        // What has the shape of a row of scores is a damaged row, not a title.
        for (const Title& title : m_titles) {
            if (title.fields == count) {
                throw faultAtLine(m_source, title.line, notANumber(title.last));
            }
        }
        return true;
    }

    static QString notANumber(std::string_view field)
    {
        return Text::tr("the score %1 is not a number").arg(quotedField(field));
    }

    double similarityIn(std::string_view field, char delimiter)
    {
        const std::optional<double> number = numberIn(field);
        if (!number) {
            throw fault(notANumber(field));
        }
        const std::size_t comma = field.find(',');
        const bool hasComma = comma != std::string_view::npos;
        m_usesComma = m_usesComma || hasComma;
        m_usesPoint = m_usesPoint || field.find('.') != std::string_view::npos;
        const bool mayBeThousands = hasComma && delimiter == ',' && field.size() == comma + 4 && std::abs(*number) >= 1;
        if ((m_usesComma && m_usesPoint) || mayBeThousands) {
            throw fault(Text::tr("it is not clear whether commas and points mark decimals or thousands, as in %1. "
                                 "Save the scores with one decimal mark and no thousands mark.")
                            .arg(quotedField(field)));
        }
        const double similarity = m_sign * *number;
        if (similarity >= -failedScoreInFiles) {
            throw fault(Text::tr("the score %1 is too large").arg(quotedField(field)));
        }
        return similarity > failedScoreInFiles ? similarity + 0.0 : failedSimilarity;
    }

    bool isMatedLabel(std::string_view field) const
    {
        const std::optional<double> label = numberIn(field);
        if (label != 1 && label != -1 && label != 0) {
            throw fault(Text::tr("the label %1 is neither 1, for mated, nor -1").arg(quotedField(field)));
        }
        return label == 1;
    }

    void addRow(const ScoreRow& row)
    {
        const Columns& columns = *m_columns;
        const bool headed = !m_header.empty();
        if (std::ranges::equal(row.fields, m_header) || (row.delimiter == ' ' && row.fields.front().starts_with('#'))) {
            return;
        }
        if (!m_mated && (headed ? row.fields.size() > columns.count : row.fields.size() != columns.count)) {
            throw fault(Text::tr("there are %1 fields, not %2. A name or a number may hold the separator.")
                            .arg(row.fields.size())
                            .arg(columns.count));
        }
        const auto field = [&](std::size_t column) {
            if (column >= row.fields.size() || row.fields[column].empty()) {
                const QString name = headed ? quotedField(m_header[column]) : QString::number(column + 1);
                throw fault(Text::tr("the field %1 is empty").arg(name));
            }
            return row.fields[column];
        };
        Trial trial{similarityIn(m_mated ? row.fields.back() : field(columns.score), row.delimiter)};
        if (columns.probePerson) {
            const std::string_view person = field(*columns.probePerson);
            const std::string_view enrolled = field(columns.galleryPerson);
            const bool named = columns.image && *columns.image < row.fields.size();
            trial.probe = m_probes.of(columns.probe ? field(*columns.probe) : person, person, !headed);
            trial.image = m_gallery.of(named ? row.fields[*columns.image] : enrolled, enrolled, !headed);
            trial.mated = m_trials.probes[trial.probe].person == m_trials.gallery[trial.image].person;
        } else {
            trial.mated = m_mated ? *m_mated : isMatedLabel(row.fields.front());
        }
        m_trials.all.push_back(trial);
    }

    struct Title {
        qsizetype line = 0;
        std::size_t fields = 0;
        std::string last;
    };

    Trials& m_trials;
    QString m_source;
    double m_sign;
    std::optional<bool> m_mated;
    LabelNumbers m_probes{m_trials.probes};
    LabelNumbers m_gallery{m_trials.gallery};
    std::optional<Columns> m_columns;
    std::vector<std::string> m_header;
    std::vector<Title> m_titles;
    qsizetype m_line = 0;
    bool m_awaitsHeader = false;
    bool m_usesComma = false;
    bool m_usesPoint = false;
};

/// In a list of pairs, most probes that meet their mate meet nobody else, so ranks would flatter.
bool isListOfPairs(const Trials& trials)
{
    std::vector<int> kinds(trials.probes.size());
    for (const Trial& trial : trials.all) {
        kinds[trial.probe] |= trial.mated ? 1 : 2;
    }
    return std::ranges::count(kinds, 1) > std::ranges::count(kinds, 3);
}

void requireUpright(const Trials& trials, const QString& source, Polarity polarity)
{
    if (polarity == Polarity::Unstated && looksReversed(trials)) {
        throw ReversedScores(Text::tr("The scores in %1 look like distances: mated pairs score lower than the others, "
                                      "where similarities were expected.")
                                 .arg(QDir::toNativeSeparators(source)));
    }
}

} // namespace

Trials parseScores(const QByteArray& bytes, const QString& source, Polarity polarity, const Progress& progress)
{
    Trials trials;
    ScoreParser(trials, source, polarity).parse(bytes, progress);
    if (trials.design == Trials::Design::Search && isListOfPairs(trials)) {
        trials.design = Trials::Design::Pairs;
    }
    requireUpright(trials, source, polarity);
    return trials;
}

Trials readScoreFile(const QString& path, Polarity polarity, const Progress& progress)
{
    return parseScores(readFile(path, largestScoreFile), path, polarity, progress);
}

Trials readScoreFiles(const QString& matedPath, const QString& nonMatedPath, Polarity polarity,
                      const Progress& progress)
{
    Trials trials;
    ScoreParser(trials, matedPath, polarity, true).parse(readFile(matedPath, largestScoreFile), progress);
    ScoreParser(trials, nonMatedPath, polarity, false).parse(readFile(nonMatedPath, largestScoreFile), progress);
    requireUpright(trials, matedPath, polarity);
    return trials;
}

} // namespace partface
