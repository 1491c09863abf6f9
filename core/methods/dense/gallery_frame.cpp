#include "core/methods/dense/gallery_frame.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/image/resample.h"
#include "core/methods/dense/matrix_stream.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace partface {
namespace {

constexpr std::size_t mostTemplateImages = 160;
constexpr double galleryDegrees = 15;
// Below this fit a searched pose is more likely chance than a face.
constexpr double leastFaceFit = 2.5;
// A gallery is not aligned if the search moves half of its images by more pixels than this.
constexpr double steadyGap = 6;

cv::Point2d frameMiddle()
{
    return middleOf({workingSide, workingSide});
}

/// Scales an image to fit the frame, and centres it.
Affine fitted(cv::Size image)
{
    return similarity(1.0 * workingSide / std::max(image.width, image.height), 0, middleOf(image), frameMiddle());
}

double aspectOf(cv::Size image)
{
    return std::log(image.aspectRatio());
}

double medianOf(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// The upright map with the median scale and the median place for the middle of the frame.
Affine medianMap(const std::vector<Affine>& maps)
{
    std::array<std::vector<double>, 3> parts;
    for (const Affine& map : maps) {
        const cv::Point2d place = mapPoint(map, frameMiddle());
        parts[0].push_back(scaleOf(map));
        parts[1].push_back(place.x);
        parts[2].push_back(place.y);
    }
    return similarity(medianOf(parts[0]), 0, frameMiddle(), {medianOf(parts[1]), medianOf(parts[2])});
}

/// Some of the gallery's images, evenly spread, with two of a person where it has them.
std::vector<int> templateSample(const LabelledFaces& gallery)
{
    std::vector<int> order(gallery.faces.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int image) { return gallery.personOf[image]; });
    if (order.size() <= mostTemplateImages) {
        return order;
    }
    std::vector<int> sample;
    for (std::size_t i = 0; i < mostTemplateImages; ++i) {
        sample.push_back(order[i / 2 * 2 * order.size() / mostTemplateImages + i % 2]);
    }
    return sample;
}

/// The images' edge fields under some poses.
struct PosedFields {
    std::vector<cv::Mat4f> fields;
    cv::Mat4f mean; ///< The generic face counts as one more image, so that no node is empty.

    PosedFields(const std::vector<LogImage>& images, const std::vector<Affine>& poses, const Affine& fromGeneric)
        : fields(images.size())
    {
        const Affine toFrame = fromNodes(0);
        cv::warpAffine(GenericModel::bundled().edges, mean, compose(inverted(toFrame), compose(fromGeneric, toFrame)),
                       {frameNodes, frameNodes});
        parallelFor(static_cast<int>(images.size()), {}, [&](int i) {
            cv::Mat1f shown;
            EdgeField(images[i], scaleOf(poses[i])).atNodes(poses[i], fields[i], shown);
        });
        for (const cv::Mat4f& field : fields) {
            mean += field;
        }
        mean /= static_cast<double>(images.size()) + 1;
    }

    /// How well neighbours in the list who are one person agree, beyond what all faces share.
    double agreement(const std::vector<int>& personOf) const
    {
        double sum = 0;
        for (std::size_t i = 1; i < fields.size(); ++i) {
            if (personOf[i - 1] == personOf[i]) {
                const cv::Mat4f first = fields[i - 1] - mean;
                const cv::Mat4f second = fields[i] - mean;
                sum += first.dot(second) / (cv::norm(first) * cv::norm(second) + 1e-9);
            }
        }
        return sum;
    }
};

} // namespace

void GalleryFrame::setMean(const cv::Mat4f& mean)
{
    m_mean = mean;
    m_face = FaceTemplate(mean, GenericModel::bundled().spectrum);
}

std::optional<Affine> GalleryFrame::usualPose(cv::Size image) const
{
    if (std::abs(aspectOf(image) - m_aspect) > 0.01) {
        return std::nullopt;
    }
    return compose(m_fromFitted, fitted(image));
}

cv::Point2f GalleryFrame::inUsualImage(cv::Point2d point) const
{
    const cv::Point2d offset = (mapPoint(inverted(m_fromFitted), point) - cv::Point2d(frameMiddle())) / workingSide;
    return cv::Point2d(0.5 + offset.x * std::exp(std::max(0.0, -m_aspect)),
                       0.5 + offset.y * std::exp(std::max(0.0, m_aspect)));
}

Pose GalleryFrame::bestPose(const LogImage& image) const
{
    // A whole face in its usual place fits at least this well, and then there is no need to search.
    const double sureFit = 4;
    const Affine usual = compose(m_fromFitted, fitted(image.values.size()));
    const Pose near = m_face.polish(EdgeField(image, scaleOf(usual)), usual, 4);
    if (near.fit >= sureFit) {
        return near;
    }
    const Pose found = m_face.search(image, galleryDegrees, 1).front();
    return found.fit > std::max(1.15 * near.fit, leastFaceFit) ? found : near;
}

Affine GalleryFrame::place(const LogImage& image) const
{
    const std::optional<Affine> usual = m_steady ? usualPose(image.values.size()) : std::nullopt;
    const Pose best = bestPose(image);
    // In an aligned gallery only an image that is plainly out of place is moved.
    if (usual && best.fit < 1.5 * m_face.polish(EdgeField(image, scaleOf(*usual)), *usual, 0).fit + 1) {
        return *usual;
    }
    return best.toFrame;
}

GalleryFrame GalleryFrame::learn(const LabelledFaces& gallery, const Progress& progress)
{
    std::vector<LogImage> images;
    std::vector<double> aspects;
    std::vector<int> personOf;
    for (const int image : templateSample(gallery)) {
        aspects.push_back(aspectOf(images.emplace_back(*gallery.faces[image]).values.size()));
        personOf.push_back(gallery.personOf[image]);
    }
    const std::size_t count = images.size();
    GalleryFrame frame;
    frame.m_aspect = medianOf(aspects);
    frame.setMean(GenericModel::bundled().edges);

    std::vector<Affine> poses(count);
    const auto align = [&] {
        parallelFor(static_cast<int>(count), progress, Text::tr("Aligning the gallery"),
                    [&](int i) { poses[i] = frame.bestPose(images[i]).toFrame; });
        std::vector<Affine> fromFitted;
        for (std::size_t i = 0; i < count; ++i) {
            fromFitted.push_back(compose(poses[i], inverted(fitted(images[i].values.size()))));
        }
        frame.m_fromFitted = medianMap(fromFitted);
    };
    align();

    // The frame follows the gallery's framing, but keeps the face centred, for its mirror image, and large.
    const Affine toFitted = inverted(frame.m_fromFitted);
    const double zoom = std::clamp(scaleOf(toFitted), 0.9, 2.0);
    const double drop = mapPoint(toFitted, frameMiddle()).y - frameMiddle().y;
    frame.m_fromGeneric =
        similarity(zoom, 0, frameMiddle(), frameMiddle() + cv::Point2d(0, std::clamp(drop, -24.0, 12.0)));
    frame.m_fromFitted = compose(frame.m_fromGeneric, frame.m_fromFitted);
    for (Affine& pose : poses) {
        pose = compose(frame.m_fromGeneric, pose);
    }
    for (int round = 0; round < 2; ++round) {
        frame.setMean(PosedFields(images, poses, frame.m_fromGeneric).mean);
        align();
    }

    std::vector<double> gaps;
    std::vector<Affine> usual;
    for (std::size_t i = 0; i < count; ++i) {
        const cv::Size size = images[i].values.size();
        usual.push_back(frame.usualPose(size).value_or(poses[i]));
        gaps.push_back(frame.usualPose(size) ? poseGap(poses[i], usual[i], size) : workingSide);
    }
    const PosedFields searched(images, poses, frame.m_fromGeneric);
    const PosedFields asFramed(images, usual, frame.m_fromGeneric);
    frame.m_steady = medianOf(gaps) < steadyGap && asFramed.agreement(personOf) > searched.agreement(personOf);
    frame.setMean(frame.m_steady ? asFramed.mean : searched.mean);
    return frame;
}

void GalleryFrame::write(QDataStream& stream) const
{
    writeMatrix(stream, m_mean);
    writeMatrix(stream, cv::Mat1d(m_fromGeneric));
    writeMatrix(stream, cv::Mat1d(m_fromFitted));
    stream << m_aspect << m_steady;
}

GalleryFrame GalleryFrame::read(QDataStream& stream)
{
    GalleryFrame frame;
    frame.setMean(readMatrix<cv::Vec4f>(stream, frameNodes, frameNodes));
    frame.m_fromGeneric = readMatrix<double>(stream, 2, 3);
    frame.m_fromFitted = readMatrix<double>(stream, 2, 3);
    stream >> frame.m_aspect >> frame.m_steady;
    if (const double scale = scaleOf(frame.m_fromFitted); scale < 0.05 || scale > 20) {
        stream.setStatus(QDataStream::ReadCorruptData);
    }
    return frame;
}

} // namespace partface
