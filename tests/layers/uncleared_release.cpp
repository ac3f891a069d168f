// Neither of these must compile: only clear() makes what a writer takes.
#include "model/export/release_files.h"

void sendRun(QIODevice& file, const gv::Run& run) {
    gv::writeVectors(file, run, {});
}

void sendForged(QIODevice& file) {
    gv::writeVectors(file, gv::ClearedRelease(), {});
}
