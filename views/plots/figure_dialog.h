#pragma once

namespace gv {

class Plot;

/// Asks for a figure's size, font, title and labels beside a preview, and then where to save it.
void askToSaveFigure(Plot& plot);

} // namespace gv
