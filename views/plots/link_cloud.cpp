#include "views/plots/link_cloud.h"

#include <QTransform>

namespace gv {
namespace {

/// Looking at a link costs about as much as painting this many pixels.
constexpr Index pixelsPerLook = 4;

/// Cuts the line to the box from 0 to `corner`, after Liang and Barsky. Returns whether any of it is left.
bool clipLine(Eigen::Array2f& from, Eigen::Array2f& to, const Eigen::Array2f& corner) {
    if ((from.max(to) < 0).any() || (from.min(to) > corner).any())
        return false;
    const Eigen::Array2f step = ((to - from).abs() < 1e-6F).select(1e-6F, to - from);
    const Eigen::Array2f atLow = -from / step;
    const Eigen::Array2f atHigh = (corner - from) / step;
    const float enters = std::max(0.0F, atLow.min(atHigh).maxCoeff());
    const float leaves = std::min(1.0F, atLow.max(atHigh).minCoeff());
    to = (from + leaves * step).max(0).min(corner);
    from = (from + enters * step).max(0).min(corner);
    return enters <= leaves;
}

} // namespace

PaintedLinks paintLinks(const Picture& picture, const QTransform& toImage, QSize size, QColor ink,
                        Index mostPixels) {
    QImage image(size, QImage::Format_Indexed8);
    if (image.isNull() || picture.links.empty())
        return {};
    image.fill(0);
    uchar* counts = image.bits();
    const Index lineLength = image.bytesPerLine();
    const Eigen::Array2f scale(toImage.m11(), toImage.m22());
    const Eigen::Array2f shift(toImage.dx(), toImage.dy());
    const Eigen::Array2f corner(size.width() - 1, size.height() - 1);
    const auto pixelOf = [&](int node) {
        return Eigen::Array2f(Eigen::Array2f::Map(&picture.projection.points(node, 0)) * scale + shift);
    };
    Index looked = 0;
    Index painted = 0;
    for (; looked < std::ssize(picture.links) && painted + pixelsPerLook * looked < mostPixels; ++looked) {
        Eigen::Array2f from = pixelOf(picture.links[looked].first);
        Eigen::Array2f to = pixelOf(picture.links[looked].second);
        if (!clipLine(from, to, corner))
            continue;
        const int steps = static_cast<int>((to - from).abs().maxCoeff()) + 1;
        // In fixed point, rounded toward the start so that it stays within the image.
        constexpr float unit = 0x1p32F;
        auto x = static_cast<Index>((from.x() + 0.4F) * unit);
        auto y = static_cast<Index>((from.y() + 0.4F) * unit);
        const Index stepX = static_cast<Index>((to.x() - from.x()) * unit) / steps;
        const Index stepY = static_cast<Index>((to.y() - from.y()) * unit) / steps;
        for (int along = 0; along < steps; ++along, x += stepX, y += stepY) {
            uchar& count = counts[(y >> 32) * lineLength + (x >> 32)];
            count += count < 255 ? 1 : 0;
        }
        painted += steps;
    }
    // The more ink there is in all, the fainter one line.
    const double opacity =
        std::clamp(0.15 * size.width() * size.height() / static_cast<double>(painted + 1), 0.02, 0.4);
    QList<QRgb> shades;
    for (int count = 0; count < 256; ++count)
        shades << qRgba(ink.red(), ink.green(), ink.blue(),
                        static_cast<int>(130 * (1 - std::pow(1 - opacity, count))));
    image.setColorTable(shades);
    return {image.convertToFormat(QImage::Format_ARGB32_Premultiplied),
            static_cast<double>(looked) / static_cast<double>(picture.links.size())};
}

} // namespace gv
