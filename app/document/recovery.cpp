#include "app/document/recovery.h"

#include "app/document/kept.h"

#include <QDir>
#include <QUuid>

namespace partface {
namespace {

QString lockPathOf(const QString& copy)
{
    return copy + QStringLiteral(".lock");
}

} // namespace

Recovery::Recovery(const Document& document, const QString& folder)
    : m_document(document), m_folder(folder),
      m_path(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u'.' + projectSuffix)),
      m_lock(lockPathOf(m_path))
{
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_lock.tryLock();
    m_timer.setSingleShot(true);
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::update);
    connect(&*m_job, &LatestJob::failed, this, &Recovery::failed);
    for (const auto signal : {&Document::changed, &Document::fileChanged}) {
        connect(&document, signal, this, [this] {
            if (!m_timer.isActive()) {
                m_timer.start();
            }
        });
    }
}

Recovery::~Recovery()
{
    m_job.reset();
    QFile::remove(m_path);
}

std::optional<QString> Recovery::orphan() const
{
    const QStringList pattern{QStringLiteral("*.") + projectSuffix};
    for (const QFileInfo& copy : QDir(m_folder).entryInfoList(pattern, QDir::Files, QDir::Time)) {
        QLockFile lock(lockPathOf(copy.filePath()));
        lock.setStaleLockTime(0);
        if (lock.tryLock()) {
            return copy.filePath();
        }
    }
    return std::nullopt;
}

QString Recovery::pathOf(const Project& copy)
{
    return copy.view["recoveredFrom"].toString();
}

void Recovery::adopt(const QString& copy)
{
    QFile::remove(m_path);
    QFile::rename(copy, m_path);
}

void Recovery::update()
{
    m_job->start(
        [copy = m_path, modified = m_document.isModified(), state = m_document.state(),
         path = m_document.path()](const Progress&) {
            if (modified) {
                writeProject(copy, projectWithKept(state, {{"recoveredFrom", path}}, QFileInfo(path).absoluteDir()));
            } else {
                QFile::remove(copy);
            }
            return true;
        },
        [](bool) {}, std::chrono::minutes(1));
}

} // namespace partface
