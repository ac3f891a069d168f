#include "model/project/project_link.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gv {
namespace {

constexpr const char* linkName = "project-link.json";

bool hasIdentity(const QString& path, const QString& identity) {
    try {
        return QFileInfo(path).isFile() && Project(path).identity() == identity;
    } catch (const InputError&) {
        return false;
    }
}

QString followLink(const QString& linkPath) {
    QFile file(linkPath);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(linkPath, fill(Text::tr("it could not be opened: %1."), file.errorString()));
    const QJsonDocument link = QJsonDocument::fromJson(file.readAll());
    const QDir own(QFileInfo(linkPath).canonicalPath());
    QStringList places{QDir::cleanPath(own.filePath(link["project"].toString()))};
    // The project's folder, or the file, may have been renamed beside the package.
    for (const QFileInfo& entry :
         QDir(own.filePath("../..")).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot))
        if (entry.isDir())
            places << packageProjectPath(entry.filePath())
                   << QDir(entry.filePath()).filePath("project.graphveil");
        else if (entry.suffix() == projectSuffix)
            places << entry.filePath();
    for (const QString& place : std::as_const(places))
        if (!link["identity"].toString().isEmpty() && hasIdentity(place, link["identity"].toString()))
            return QDir::cleanPath(place);
    throw InputError(
        linkPath,
        fill(Text::tr("this package's project is no longer at %1. Move it back, or name the project itself."),
             places[0]));
}

} // namespace

QString packageProjectPath(const QString& folder) {
    return QDir(folder).absoluteFilePath("private/project.graphveil");
}

QString projectFileIn(const QString& path) {
    const QFileInfo given(path);
    if (!given.isDir())
        return !given.exists() && given.fileName() == "project.graphveil" && given.dir().exists(linkName)
                   ? followLink(given.dir().filePath(linkName))
                   : path;
    for (const QDir& folder : {QDir(path), QDir(path + "/private")}) {
        if (folder.exists("project.graphveil"))
            return folder.filePath("project.graphveil");
        if (folder.exists(linkName))
            return followLink(folder.filePath(linkName));
    }
    return QDir(path).filePath("project.graphveil");
}

void addProjectLink(OutputFiles& files, Project& project, const QString& folder) {
    if (isSameFile(project.path(), packageProjectPath(folder)))
        return;
    const QString own = QDir(folder).filePath("private");
    QIODevice& file = files.add(QDir(own).filePath(linkName));
    file.write(QJsonDocument(QJsonObject{{"project", QDir(QFileInfo(own).canonicalFilePath())
                                                         .relativeFilePath(
                                                             QFileInfo(project.path()).canonicalFilePath())},
                                         {"identity", project.identity()}})
                   .toJson());
}

} // namespace gv
