file(GLOB_RECURSE faces CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} faces/*.png)
qt_add_resources(partface_core faces PREFIX / FILES ${faces} OUTPUT_TARGETS faces_targets)
qt_add_resources(partface_core models PREFIX / FILES models/generic-face.bin models/upper-face.bin
    OUTPUT_TARGETS models_targets)

# OpenCV's face and eye detectors are embedded, so that the programs need no data files.
find_path(PARTFACE_CASCADES haarcascade_frontalface_alt2.xml REQUIRED
    HINTS ${OpenCV_INSTALL_PATH} PATH_SUFFIXES share/opencv4/haarcascades etc/haarcascades
    DOC "The folder of OpenCV's Haar cascades (Debian's opencv-data)")
set(cascades ${PARTFACE_CASCADES}/haarcascade_frontalface_alt2.xml ${PARTFACE_CASCADES}/haarcascade_eye.xml)
qt_add_resources(partface_core cascades PREFIX /cascades BASE ${PARTFACE_CASCADES} FILES ${cascades}
    OUTPUT_TARGETS cascades_targets)

qt_add_resources(partface_widgets icons PREFIX / FILES icons/partface.svg)

add_subdirectory(install)
