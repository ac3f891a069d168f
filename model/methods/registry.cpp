#include "model/methods/registry.h"

namespace gv {

// Each is defined in the file of its name.
Method cohortsMethod();
Method dpGcnMethod();
Method gcnMethod();
Method knnHnMethod();
Method laGcnMethod();
Method leaceMethod();
Method phineMethod();
Method rawMethod();
Method rgcnMethod();
Method sanitizeMethod();
Method sgcnMethod();

const std::vector<Method>& allMethods() {
    static const std::vector<Method> methods{
        cohortsMethod(), dpGcnMethod(), phineMethod(), leaceMethod(), sanitizeMethod(), knnHnMethod(),
        gcnMethod(),     rawMethod(),   sgcnMethod(),  rgcnMethod(),  laGcnMethod(),
    };
    return methods;
}

const Method& recommendedMethod() {
    return allMethods().front();
}

const Method& unprotectedMethod() {
    static const Method& method = methodNamed(rawMethod().key);
    return method;
}

const Method& methodNamed(const QString& key) {
    QStringList keys;
    for (const Method& method : allMethods()) {
        if (method.key == key)
            return method;
        keys << method.key;
    }
    throw UsageError(
        fill(Text::tr("There is no method %1. The methods are: %2."), quoted(key), keys.join(", ")));
}

} // namespace gv
