#include <core/pipeline/pipeline.h>

#include <iostream>

int main(int argc, char** argv)
try {
    if (argc != 3) {
        throw partface::UsageError("Usage: match_two PROBE GALLERY_IMAGE");
    }
    partface::Pipeline pipeline;
    const partface::Score score = pipeline.match({argv[1]}, {argv[2]}, partface::Settings{})->explanation.score;
    if (const auto distance = score.distance()) {
        std::cout << "distance " << QByteArray::number(*distance, 'g', 17).data() << '\n';
    } else {
        std::cout << partface::failureText(*score.failure()).toStdString() << '\n';
    }
} catch (const partface::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
