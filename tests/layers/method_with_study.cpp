// This must not compile among the methods.
#include "model/study/study.h"
