#pragma once

#include "widgets/export/export_figure.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QCheckBox;
class QLabel;
class QSpinBox;

namespace partface {

class FigureView;

/// Chooses a figure, its size and its format, with a live preview, and saves or copies it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The first figure is shown first; there must be one. See pairLayouts() for more to offer.
    ExportDialog(std::vector<Figure> figures, Origin origin, QWidget* parent = nullptr);

    /// What the Save button does once a file is chosen. False, with the cause shown, when it cannot be written.
    bool saveAs(const QString& path);

signals:
    void saved(const QString& path);

private:
    const Figure& figure() const;
    Page page() const;
    void chooseFile();
    void copyToClipboard();
    void showPreview();

    std::vector<Figure> m_figures;
    Origin m_origin;
    QComboBox* m_layout;
    QComboBox* m_preset;
    QComboBox* m_format;
    QDoubleSpinBox* m_width;
    QDoubleSpinBox* m_height;
    QDoubleSpinBox* m_font;
    QSpinBox* m_resolution;
    QCheckBox* m_fit;
    QCheckBox* m_overlays;
    QLabel* m_status;
    FigureView* m_preview;
};

} // namespace partface
