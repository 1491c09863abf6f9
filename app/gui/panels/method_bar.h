#pragma once

#include "app/document/workspace.h"

#include <QWidget>

class QComboBox;

namespace partface {

/// Chooses the method and the preset. The user's own presets are kept between runs of the program.
class MethodBar : public QWidget {
    Q_OBJECT

public:
    explicit MethodBar(Workspace& workspace);

    void savePreset();
    void deletePreset();

private:
    void listPresets();
    void showSettings();
    void choosePreset();

    Workspace& m_workspace;
    QComboBox* m_method;
    QComboBox* m_preset;
    QMap<QString, Settings> m_own;
    QString m_labelledFor; ///< A preset that would lead away from this method names the other.
};

} // namespace partface
