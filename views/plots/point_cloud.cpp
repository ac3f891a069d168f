#include "views/plots/point_cloud.h"

namespace gv {
namespace {

/// How much of each pixel a dot covers, out of 256.
std::vector<std::uint32_t> dotCoverage(NodeShape shape, int size, double opacity) {
    std::vector<std::uint32_t> coverage;
    const double radius = size / 2.0;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const double depth = radius + 0.4 - std::hypot(x + 0.5 - radius, y + 0.5 - radius);
            const double inside =
                shape == NodeShape::Ring ? std::min(depth, 1.2 + size / 6.0 - depth) : depth;
            coverage.push_back(
                std::lround(256 * opacity * (shape == NodeShape::Square ? 1 : std::clamp(inside, 0.0, 1.0))));
        }
    }
    return coverage;
}

/// Two channels at a time.
QRgb mixed(QRgb under, QRgb over, std::uint32_t share) {
    constexpr std::uint32_t even = 0x00FF00FF;
    const std::uint32_t rest = 256 - share;
    return (((under & even) * rest + (over & even) * share) >> 8 & even) |
           (((under >> 8 & even) * rest + (over >> 8 & even) * share) & ~even);
}

} // namespace

QImage paintCloud(const Picture& picture, const Colouring& colouring, const std::vector<bool>& lit,
                  const QTransform& toImage, QSize size, int dotSize) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    // By the dot's size, its shape, and whether it is lit.
    std::vector<std::array<std::array<std::vector<std::uint32_t>, 2>, 3>> coverages(3 * dotSize + 1);
    for (int across = 0; across < std::ssize(coverages); ++across)
        for (const NodeShape shape : {NodeShape::Disc, NodeShape::Ring, NodeShape::Square})
            coverages[across][static_cast<std::size_t>(shape)] = {
                dotCoverage(shape, across, 0.1),
                dotCoverage(shape, across, shape == NodeShape::Ring ? 0.95 : 0.72)};
    std::vector<QRgb> colours;
    for (const QColor& colour : colouring.shades)
        colours.push_back(colour.rgb());
    const Matrix& points = picture.projection.points;
    struct Dot {
        QRgb* corner;
        const std::uint32_t* coverage;
        QRgb colour;
        int across;
    };
    // Gathered first, so that the reads in a random order need not wait for the painting.
    std::vector<Dot> dots;
    dots.reserve(std::min<std::size_t>(picture.order.size(), mostPointsDrawn));
    for (const int row : picture.order) {
        const int across = colouring.dotOf(row, dotSize);
        const double left = points(row, 0) * toImage.m11() + toImage.dx() - (across - 1) / 2.0;
        const double top = points(row, 1) * toImage.m22() + toImage.dy() - (across - 1) / 2.0;
        if (!(left >= 0 && top >= 0 && left < size.width() - across && top < size.height() - across))
            continue;
        const std::size_t shape =
            colouring.shapes.empty() ? 0 : static_cast<std::size_t>(colouring.shapes[row]);
        dots.push_back({pixels + static_cast<Index>(top) * size.width() + static_cast<Index>(left),
                        coverages[across][shape][lit.empty() || lit[row] ? 1 : 0].data(),
                        colours[colouring.shade[row]], across});
        if (std::ssize(dots) == mostPointsDrawn)
            break;
    }
    const Index width = size.width();
    for (std::size_t place = 0; place < dots.size(); ++place) {
        constexpr std::size_t ahead = 8;
        const Dot& later = dots[std::min(place + ahead, dots.size() - 1)];
        auto [line, coverage, colour, across] = dots[place];
        for (int y = 0; y < across; ++y, line += width) {
            __builtin_prefetch(later.corner + std::min(y, later.across - 1) * width);
            for (int x = 0; x < across; ++x)
                line[x] = mixed(line[x], colour, *coverage++);
        }
    }
    return image;
}

} // namespace gv
