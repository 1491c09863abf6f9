#include "app/document/thumbnails.h"

#include "core/dataset/item_text.h"
#include "widgets/figures/picture.h"

#include <QDir>
#include <QJsonDocument>

namespace partface {
namespace {

constexpr qsizetype thumbnailBytes = qsizetype(64) << 20;
constexpr std::size_t mostWanted = 300; ///< More than fit on a screen; those that scrolled past are dropped.

Key thumbnailKey(const Item& item)
{
    return QJsonDocument(itemToJson({.path = item.path, .edits = item.edits}, QDir::root())).toJson();
}

} // namespace

Thumbnails::Thumbnails(std::shared_ptr<Pipeline> pipeline) : m_pipeline(std::move(pipeline)), m_pictures(thumbnailBytes)
{
    connect(&m_job, &LatestJob::finished, this, &Thumbnails::startNext);
}

std::optional<QImage> Thumbnails::of(const Item& item)
{
    if (const QImage* picture = m_pictures.object(thumbnailKey(item))) {
        return *picture;
    }
    if (std::ranges::find(m_wanted, item) == m_wanted.end()) {
        m_wanted.push_back(item);
        if (m_wanted.size() > mostWanted) {
            m_wanted.pop_front();
        }
        startNext();
    }
    const QImage* earlier = m_pictures.object(item.path.toUtf8());
    return earlier ? std::optional(*earlier) : std::nullopt;
}

void Thumbnails::clear()
{
    m_job.cancel();
    m_wanted.clear();
    m_pictures.clear();
    emit arrived();
}

void Thumbnails::startNext()
{
    if (m_wanted.empty() || m_job.busy()) {
        return;
    }
    const Item item = m_wanted.back();
    m_job.start(
        [pipeline = m_pipeline, item](const Progress&) {
            try {
                return imageOf(*pipeline->face(item));
            } catch (const std::exception&) {
                return QImage(); // The probe's own page gives the cause.
            }
        },
        [this, item](const QImage& picture) {
            std::erase(m_wanted, item);
            for (const Key& key : {thumbnailKey(item), item.path.toUtf8()}) {
                m_pictures.insert(key, new QImage(picture), picture.sizeInBytes() + 256);
            }
            emit arrived();
        });
}

} // namespace partface
