#pragma once

#include "core/base/cache.h"
#include "core/base/parameter.h"
#include "core/base/progress.h"
#include "core/methods/explanation.h"

#include <QMap>

#include <span>

namespace partface {

/// What every step of a method is given. Results depend on the values, the seed and the images alone.
struct Context {
    Values values;
    quint32 seed = 0;
    Cache& cache;
    Progress progress{};
};

/// Faces and who they show.
struct LabelledFaces {
    std::vector<FacePtr> faces;
    std::vector<int> personOf; ///< For each face, an index into `people`.
    QStringList people;
};

/// One gallery image's nearest others before and after learning, as in Weng's Figure 4.
struct Neighbourhood {
    struct Neighbour {
        Key face;
        bool samePerson = false;
        double before = 0;
        double after = 0;
    };

    Key face;
    std::vector<Neighbour> neighbours;
};

/// A part of the face that has a metric of its own.
struct LearnedPatch {
    std::array<cv::Point2f, 4> corners; ///< In fractions of a gallery image that is framed as most are.
    float separation = 0;               ///< How much people differ there, against how much one person varies.
};

struct LearningReport {
    QString summary; ///< One translated sentence on what was learned, or why nothing could be.
    std::vector<double> loss{};
    std::vector<Neighbourhood> neighbourhoods{};
    std::vector<LearnedPatch> patches{};
};

/// What a method learned from a gallery.
class Model {
public:
    virtual ~Model() = default;
    /// What Method::readModel reads. Users keep these bytes, so their layout belongs to the file format.
    virtual QByteArray bytes() const = 0;
    /// The memory that it takes.
    virtual qsizetype byteSize() const { return bytes().size(); }
    virtual LearningReport report() const = 0;
    /// False when it cannot serve these settings at all, as when the descriptor has another length.
    virtual bool fits(const Values& values) const = 0;
};

using ModelPtr = std::shared_ptr<const Model>;

/// A gallery made ready for probes. Safe from several threads at once.
class Matcher {
public:
    virtual ~Matcher() = default;

    /// One score for each gallery image. The images in `leftOut` lend no evidence, and their own scores are ignored.
    virtual std::vector<Score> score(const Face& probe, std::span<const int> leftOut, const Context& context) const = 0;

    /// The same comparison again, with its parts. Its score equals score()'s.
    virtual Explanation explain(const Face& probe, int image, std::span<const int> leftOut,
                                const Context& context) const = 0;

    /// What it holds beyond the model and one form of the features.
    virtual qsizetype byteSize() const { return 0; }
};

/// The first step that reads a parameter, and so what a change to it redoes.
enum class Stage { Features, Learning, Matching };

struct ParameterGroup {
    QString title;
    Stage stage = Stage::Matching;
    std::vector<Parameter> parameters;
};

/// One row of the method table. Its steps run in the order learn, describe, prepare.
struct Method {
    QString name; ///< As in `--method`.
    QString label;
    QString summary;
    std::vector<ParameterGroup> groups;
    Values defaults{};                 ///< Where this method departs from the options structs' own defaults.
    QMap<QString, Values> presets{};   ///< Values by preset name, over the defaults.
    std::optional<double> threshold{}; ///< The largest distance taken as a match, unless the user sets another.
    bool pairwise = true;              ///< A score depends on the model and the two images, and on no other image.

    /// Both are empty for a method that learns nothing. readModel throws InputError on damaged bytes.
    std::function<ModelPtr(const LabelledFaces&, const Context&)> learn{};
    std::function<ModelPtr(const QByteArray&)> readModel{};

    /// A gallery image's features, from the Features stage's values and the model. Gallery files keep these bytes.
    std::function<QByteArray(const Face&, const Model*, const Context&)> describe{};

    /// Quick, since it runs whenever a gallery file is opened. Throws InputError on damaged features.
    std::function<std::unique_ptr<Matcher>(const LabelledFaces&, const std::vector<QByteArray>& features,
                                           const ModelPtr&, const Context&)>
        prepare{};
};

} // namespace partface
