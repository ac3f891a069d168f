#include "app/window/pin_board.h"

namespace gv {

void PinBoard::change(const std::function<void(Project&)>& edit) {
    _shelf.writing.submit(
        [this, edit, slot = _shelf.slot()](const Progress&, const JobLane::Deliver& deliver) {
            edit(slot->project());
            deliver([this, slot, pins = slot->project().pins()] {
                if (slot == _shelf.slot())
                    emit changed(pins);
            });
        });
}

} // namespace gv
