#pragma once

#include "app/window/run_shelf.h"

namespace gv {

/// The project's pins.
class PinBoard : public QObject {
    Q_OBJECT

public:
    explicit PinBoard(RunShelf& shelf) : _shelf(shelf) {}

    void add(const Pin& pin) {
        change([pin](Project& project) { project.addPin(pin); });
    }
    void update(const Pin& pin) {
        change([pin](Project& project) { project.updatePin(pin); });
    }
    void remove(qint64 id) {
        change([id](Project& project) { project.removePin(id); });
    }
    void reread() {
        change([](Project&) {});
    }

signals:
    void changed(const std::vector<gv::Pin>& pins);

private:
    void change(const std::function<void(Project&)>& edit);

    RunShelf& _shelf;
};

} // namespace gv
