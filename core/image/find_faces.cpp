#include "core/image/find_faces.h"

#include "core/image/cascade.h"
#include "core/image/judge_face.h"
#include "core/image/resample.h"
#include "core/image/upper_face.h"

#include <algorithm>
#include <span>

namespace partface {
namespace {

constexpr double smallestFaceInFile = 40; // A smaller one holds too little to be matched.

/// One look at the picture.
struct SearchPass {
    int side = searchSide; ///< The picture is reduced to this.
    double degrees = 0;    ///< And turned by this.
    double smallestFace = smallestFaceInFile;
    std::optional<double> largestFace{}; ///< Both in the file's pixels.
};

/// Gathers the faces of one picture over several passes.
class FaceSearch {
public:
    FaceSearch(const Face& picture, double leastEvidence) : m_leastEvidence(leastEvidence)
    {
        m_picture.grey = picture.grey;
        m_picture.toFile = picture.toFile;
    }

    /// The cascade proposes bare faces.
    void findWhole(const SearchPass& pass)
    {
        const Level level(m_picture, pass);
        const Sweep sweep{.smallestSide = level.smallest, .largestSide = level.largest, .step = 1.15};
        const std::vector<Detection> boxes = detect(Cascade::Face, level.grey, sweep);
        for (const Detection& box : std::span(boxes).first(std::min(boxes.size(), mostCandidates))) {
            keep(judgeWholeFace(m_picture, level.inPicture(box.centre, box.side)));
        }
    }

    /// The cascade misses most covered faces, so those are proposed by their upper halves.
    void findUpper(const SearchPass& pass)
    {
        const Level level(m_picture, pass);
        const double smallest = std::max(level.smallest, std::max(level.grey.cols, level.grey.rows) / 16.0);
        const std::vector<UpperFace> uppers =
            findUpperFaces(level.grey, {.smallestSide = smallest, .largestSide = level.largest, .leastScore = -0.8});
        for (const UpperFace& upper : std::span(uppers).first(std::min(uppers.size(), mostCandidates))) {
            keep(judgeUpperFace(m_picture, level.inPicture(upper.centre, upper.side)));
        }
    }

    bool empty() const { return m_faces.empty(); }

    /// The surest of each group that overlaps, largest first.
    std::vector<cv::RotatedRect> frames() const
    {
        std::vector<JudgedFace> faces = m_faces;
        std::ranges::stable_sort(faces, std::greater(), &JudgedFace::evidence);
        std::vector<cv::RotatedRect> kept;
        for (const JudgedFace& face : faces) {
            const cv::RotatedRect& frame = face.frame;
            const auto overlaps = [&](const cv::RotatedRect& other) {
                return cv::norm(other.center - frame.center) < 0.4 * std::max(other.size.width, frame.size.width);
            };
            if (std::ranges::none_of(kept, overlaps)) {
                kept.push_back(frame);
            }
        }
        std::ranges::stable_sort(kept, {}, [](const cv::RotatedRect& frame) { return -frame.size.width; });
        return kept;
    }

private:
    static constexpr std::size_t mostCandidates = 200;

    /// The picture as a pass sees it, with the sizes to look for in its pixels.
    struct Level {
        cv::Mat1b grey;
        Affine toPicture;
        double radians = 0;
        double smallest = 0;
        double largest = 0;

        Level(const Face& picture, const SearchPass& pass) : radians(pass.degrees * CV_PI / 180)
        {
            Face view = reducedTo(picture, pass.side);
            if (const cv::Size size = view.grey.size(); radians != 0) {
                view = resample(view, similarity(1, radians, middleOf(size), middleOf(size)), size);
            }
            grey = view.grey;
            toPicture = compose(inverted(picture.toFile), view.toFile);
            smallest = pass.smallestFace / scaleOf(view.toFile);
            largest = pass.largestFace ? *pass.largestFace / scaleOf(view.toFile) : pass.side;
        }

        FaceBox inPicture(cv::Point2d centre, double side) const
        {
            return {mapPoint(toPicture, centre), side * scaleOf(toPicture), radians};
        }
    };

    /// A picture has many more small windows than large ones, and so more small chance likenesses.
    void keep(const std::optional<JudgedFace>& face)
    {
        if (!face) {
            return;
        }
        const double longest = std::max(m_picture.grey.cols, m_picture.grey.rows) * scaleOf(m_picture.toFile);
        const double doubt = std::clamp(0.5 * std::log2(longest / 8 / face->frame.size.width), -0.2, 0.55);
        if (face->evidence > m_leastEvidence + doubt) {
            m_faces.push_back(*face);
        }
    }

    Face m_picture;
    double m_leastEvidence;
    std::vector<JudgedFace> m_faces;
};

} // namespace

std::vector<cv::RotatedRect> findFaces(const Face& picture)
{
    FaceSearch search(picture, plainEvidence);
    search.findWhole({});
    // Any covered face that is nearly as large as the largest bare one is worth offering.
    const double largest = search.empty() ? 0 : search.frames().front().size.width;
    search.findUpper({.smallestFace = std::max(smallestFaceInFile, 0.7 * largest)});
    if (search.empty()) {
        for (const double degrees : {-30, 30}) {
            search.findWhole({.side = searchSide / 2, .degrees = degrees});
            search.findUpper({.side = searchSide / 2, .degrees = 0.7 * degrees});
        }
    }
    if (const int longest = std::max(picture.grey.cols, picture.grey.rows); search.empty() && longest > searchSide) {
        search.findWhole({.side = 2 * searchSide, .largestFace = longest * scaleOf(picture.toFile) / 36});
    }
    return search.frames();
}

std::vector<cv::RotatedRect> findLooseFaces(const Face& picture)
{
    const double extent = std::sqrt(picture.grey.total()) * scaleOf(picture.toFile);
    // A crop is as tight as its shorter side, and the face in it may be measured a third too small.
    const double largest = 0.62 * std::min(picture.grey.cols, picture.grey.rows) * scaleOf(picture.toFile);
    const SearchPass pass{.smallestFace = std::max(smallestFaceInFile, 0.3 * extent), .largestFace = largest};
    if (pass.smallestFace > largest) {
        return {};
    }
    FaceSearch search(picture, plainEvidence + 0.7);
    search.findWhole(pass);
    if (search.empty()) {
        search.findUpper(pass);
    }
    std::vector<cv::RotatedRect> frames = search.frames();
    std::erase_if(frames, [&](const cv::RotatedRect& frame) { return frame.size.width > largest; });
    return frames;
}

} // namespace partface
