#include "core/base/text.h"
#include "core/methods/baselines/baselines.h"
#include "core/methods/baselines/dictionary.h"

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

enum class Coding { Sparse, Collaborative };

struct ThumbnailOptions {
    int side = 24;

    void describe(Fields& fields)
    {
        fields.add(side,
                   {"holistic.side", Text::tr("Pixels a side"),
                    Text::tr("Every image is reduced to a square this wide, and compared pixel by pixel.")},
                   {4, 48});
    }
};

struct SparseOptions {
    int iterations = 60;

    void describe(Fields& fields)
    {
        fields.add(iterations,
                   {"src.iterations", Text::tr("Iterations"),
                    Text::tr("More come closer to the mixture that uses the fewest gallery images.")},
                   {10, 1000, Scale::Logarithmic});
    }
};

struct CollaborativeOptions {
    double lambda = 0.03;

    void describe(Fields& fields)
    {
        fields.add(lambda,
                   {"crc.lambda", Text::tr("Smoothing"),
                    Text::tr("The higher it is, the more evenly the probe is shared among the gallery images.")},
                   {0.0001, 10, Scale::Logarithmic});
    }
};

QByteArray thumbnailBytes(const Face& face, const Model* /*model*/, const Context& context)
{
    const int side = readOptions<ThumbnailOptions>(context.values).side;
    QByteArray bytes(side * side, 0);
    cv::resize(face.grey, cv::Mat(side, side, CV_8U, bytes.data()), {side, side}, 0, 0, cv::INTER_AREA);
    return bytes;
}

/// Of unit length, or zero for a flat image.
Eigen::VectorXf unitPixels(const QByteArray& bytes)
{
    const Eigen::VectorXf pixels =
        Eigen::Map<const Eigen::VectorX<uchar>>(reinterpret_cast<const uchar*>(bytes.constData()), bytes.size())
            .cast<float>();
    return pixels.minCoeff() < pixels.maxCoeff() ? pixels.normalized() : Eigen::VectorXf(0 * pixels);
}

Eigen::MatrixXf imageColumns(const std::vector<QByteArray>& features, const Context& context)
{
    const int side = readOptions<ThumbnailOptions>(context.values).side;
    Eigen::MatrixXf images(side * side, features.size());
    for (Eigen::Index i = 0; i < images.cols(); ++i) {
        if (features[i].size() != images.rows()) {
            throw InputError(partface::Text::tr("The stored pixels of an image are damaged"));
        }
        images.col(i) = unitPixels(features[i]);
    }
    return images;
}

class HolisticMatcher : public Matcher {
public:
    HolisticMatcher(Coding coding, const LabelledFaces& gallery, const std::vector<QByteArray>& features,
                    const Context& context)
        : m_coding(coding),
          m_ridge(coding == Coding::Sparse ? 1 : readOptions<CollaborativeOptions>(context.values).lambda),
          m_dictionary(imageColumns(features, context), m_ridge), m_imagesOf(gallery.people.size())
    {
        for (int image = 0; image < std::ssize(gallery.personOf); ++image) {
            if (!m_dictionary.images().col(image).isZero()) {
                m_imagesOf[gallery.personOf[image]].push_back(image);
            }
        }
    }

    std::vector<Score> score(const Face& probe, std::span<const int> leftOut, const Context& context) const override
    {
        std::vector<Score> scores;
        std::ranges::transform(judge(probe, leftOut, context), std::back_inserter(scores), &Judgement::score);
        return scores;
    }

    Explanation explain(const Face& probe, int image, std::span<const int> leftOut,
                        const Context& context) const override
    {
        const Judgement judgement = judge(probe, leftOut, context).at(image);
        Explanation explanation;
        explanation.score = judgement.score;
        if (judgement.score.distance()) {
            explanation.terms = {
                Terms::Rule::Sum,
                {{"residual", Text::tr("Left unexplained"),
                  Text::tr("How much of the probe this person's images fail to rebuild."), judgement.residual},
                 {"lesser-part", Text::tr("Lesser part"),
                  Text::tr("How much less this image gives to the mixture than the person's leading one."),
                  judgement.shortfall}}};
        }
        return explanation;
    }

    qsizetype byteSize() const override { return m_dictionary.byteSize(); }

private:
    /// The methods judge people. The shortfall orders one person's images, and is zero for the first.
    struct Judgement {
        Score score;
        double residual = 0;
        double shortfall = 0;
    };

    Code codeOf(const Eigen::VectorXf& probe, std::span<const int> leftOut, const Context& context) const
    {
        std::optional<Dictionary> reduced;
        if (!leftOut.empty()) {
            Eigen::MatrixXf images = m_dictionary.images();
            images(Eigen::all, leftOut).setZero();
            reduced.emplace(std::move(images), m_ridge);
        }
        const Dictionary& dictionary = reduced ? *reduced : m_dictionary;
        return m_coding == Coding::Sparse
                   ? dictionary.sparseCode(probe, readOptions<SparseOptions>(context.values).iterations,
                                           context.progress)
                   : dictionary.collaborativeCode(probe);
    }

    std::vector<Judgement> judge(const Face& face, std::span<const int> leftOut, const Context& context) const
    {
        constexpr double leastLength = 1e-6;
        std::vector<Judgement> judgements(m_dictionary.images().cols());
        const Eigen::VectorXf probe = unitPixels(thumbnailBytes(face, nullptr, context));
        if (probe.isZero()) {
            return judgements;
        }
        const Code code = codeOf(probe, leftOut, context);
        for (const std::vector<int>& images : m_imagesOf) {
            const Eigen::VectorXf mixture = code.mixture(images);
            double residual = (probe - code.cover - m_dictionary.images()(Eigen::all, images) * mixture).norm();
            if (m_coding == Coding::Collaborative) {
                residual /= mixture.norm() + leastLength;
            }
            for (const int image : images) {
                const double shortfall = mixture.maxCoeff() - code.mixture(image);
                judgements[image] = {Score(residual + shortfall), residual, shortfall};
            }
        }
        return judgements;
    }

    Coding m_coding;
    double m_ridge;
    Dictionary m_dictionary;
    std::vector<std::vector<int>> m_imagesOf; ///< For each person, those that are not flat.
};

Method holisticMethod(Coding coding)
{
    Method method;
    method.groups = {{Text::tr("Pixels"), Stage::Features, parametersOf<ThumbnailOptions>()}};
    method.pairwise = false;
    method.describe = thumbnailBytes;
    method.prepare = [coding](const LabelledFaces& gallery, const std::vector<QByteArray>& features, const ModelPtr&,
                              const Context& context) {
        return std::make_unique<HolisticMatcher>(coding, gallery, features, context);
    };
    return method;
}

} // namespace

Method srcMethod()
{
    Method method = holisticMethod(Coding::Sparse);
    method.label = Text::tr("Sparse representation");
    method.summary = Text::tr("Rebuilds a whole, aligned face from a few gallery images and a cover.");
    method.groups.push_back({Text::tr("Mixture"), Stage::Matching, parametersOf<SparseOptions>()});
    return method;
}

Method crcMethod()
{
    Method method = holisticMethod(Coding::Collaborative);
    method.label = Text::tr("Collaborative representation");
    method.summary = Text::tr("Rebuilds a whole, aligned face from all the gallery images at once.");
    method.groups.push_back({Text::tr("Mixture"), Stage::Features, parametersOf<CollaborativeOptions>()});
    return method;
}

} // namespace partface
