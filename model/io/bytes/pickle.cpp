#include "model/io/bytes/pickle.h"

#include "model/io/limits.h"

#include <unordered_map>

namespace gv {
namespace {

/// The opcodes are those of Python's pickletools.
class PickleParser {
public:
    PickleParser(const QByteArray& bytes, const QString& path)
        : _rest(bytes.constData(), bytes.size()), _path(path) {}

    std::vector<PickledValue> parse(const Progress& progress) {
        for (auto opcode = number(1); opcode != '.'; opcode = number(1)) {
            progress.throwIfStopped();
            if (!readScalar(opcode) && !readContainer(opcode) && !readReference(opcode))
                fail();
            if (std::max({_spent, std::ssize(_stack), std::ssize(_marks), std::ssize(_memo)}) >
                limits::pickledValues)
                throw InputError(_path,
                                 fill(Text::tr("the file describes more than the limit of %1 Python values."),
                                      limits::pickledValues));
        }
        PickledValue last = _values[pop()];
        _values.push_back(std::move(last));
        return std::move(_values);
    }

private:
    [[noreturn]] void fail() const {
        throw InputError(
            _path, Text::tr("its pickle is damaged, or holds more than tensors, lists and dictionaries."));
    }

    std::string_view bytes(std::uint64_t count) {
        if (count > _rest.size())
            fail();
        const std::string_view taken = _rest.substr(0, count);
        _rest.remove_prefix(count);
        return taken;
    }

    std::uint64_t number(std::uint64_t size) {
        const std::string_view taken = bytes(size);
        std::uint64_t value = 0;
        for (std::size_t place = 0; place < taken.size(); ++place)
            value |= std::uint64_t{static_cast<unsigned char>(taken[place])} << 8 * place;
        return value;
    }

    std::string line() {
        std::string text(bytes(_rest.find('\n')));
        bytes(1);
        return text;
    }

    bool push(PickledValue value) {
        // Text and items can be copied from the memo, so they count too.
        _spent += 1 + std::ssize(value.text) / 64 + std::ssize(value.items) / 16;
        _stack.push_back(static_cast<int>(_values.size()));
        _values.push_back(std::move(value));
        return true;
    }

    bool pushWhole(std::uint64_t size, bool isSigned) {
        if (size > 8)
            fail();
        const std::uint64_t unused = isSigned && size > 0 ? 64 - 8 * size : 0;
        return push({PickledValue::Whole, static_cast<std::int64_t>(number(size) << unused) >> unused});
    }

    std::vector<int> popLast(std::size_t count) {
        if (count > _stack.size())
            fail();
        std::vector<int> items(_stack.end() - static_cast<std::ptrdiff_t>(count), _stack.end());
        _stack.resize(_stack.size() - count);
        return items;
    }
    int pop() { return popLast(1)[0]; }
    int top() { return _stack.emplace_back(pop()); }

    std::vector<int> popMarked() {
        if (_marks.empty())
            fail();
        const std::size_t mark = _marks.back();
        _marks.pop_back();
        return popLast(_stack.size() - mark);
    }

    bool extend(const std::vector<int>& items) {
        std::vector<int>& own = _values[top()].items;
        own.insert(own.end(), items.begin(), items.end());
        _spent += std::ssize(items) / 2;
        return true;
    }

    bool readScalar(std::uint64_t opcode) {
        switch (opcode) {
        case 'K': // BININT1
        case 'M': // BININT2
            return pushWhole(opcode == 'K' ? 1 : 2, false);
        case 'J':  // BININT
        case 0x8A: // LONG1
            return pushWhole(opcode == 'J' ? 4 : number(1), true);
        case 'X':  // BINUNICODE
        case 0x8C: // SHORT_BINUNICODE
            return push({PickledValue::String, 0, std::string(bytes(number(opcode == 'X' ? 4 : 1)))});
        case 'G': // BINFLOAT
            bytes(8);
            return push({});
        case 'N':  // NONE
        case 0x88: // NEWTRUE
        case 0x89: // NEWFALSE
            return push({});
        case 0x80: // PROTO
        case 0x95: // FRAME
            bytes(opcode == 0x80 ? 1 : 8);
            return true;
        default:
            return false;
        }
    }

    bool readContainer(std::uint64_t opcode) {
        switch (opcode) {
        case '(': // MARK
            _marks.push_back(_stack.size());
            return true;
        case ']': // EMPTY_LIST
        case ')': // EMPTY_TUPLE
            return push({PickledValue::Sequence});
        case '}': // EMPTY_DICT
            return push({PickledValue::Dictionary});
        case 't':  // TUPLE
        case 0x85: // TUPLE1
        case 0x86: // TUPLE2
        case 0x87: // TUPLE3
            return push(
                {PickledValue::Sequence, 0, {}, opcode == 't' ? popMarked() : popLast(opcode - 0x84)});
        case 'a': // APPEND
        case 's': // SETITEM
            return extend(popLast(opcode == 'a' ? 1 : 2));
        case 'e': // APPENDS
        case 'u': // SETITEMS
            return extend(popMarked());
        default:
            return false;
        }
    }

    bool readReference(std::uint64_t opcode) {
        switch (opcode) {
        case 'q':    // BINPUT
        case 'r':    // LONG_BINPUT
        case 0x94: { // MEMOIZE
            const std::uint64_t key = opcode == 0x94 ? _memo.size() : number(opcode == 'q' ? 1 : 4);
            _memo[key] = top();
            return true;
        }
        case 'h':   // BINGET
        case 'j': { // LONG_BINGET
            const auto found = _memo.find(number(opcode == 'h' ? 1 : 4));
            if (found != _memo.end())
                _stack.push_back(found->second);
            return found != _memo.end();
        }
        case 'c': { // GLOBAL
            const std::string package = line();
            return push({PickledValue::Name, 0, package + '.' + line()});
        }
        case 0x93: { // STACK_GLOBAL
            const std::vector<int> parts = popLast(2);
            return push({PickledValue::Name, 0, _values[parts[0]].text + '.' + _values[parts[1]].text});
        }
        case 'R':    // REDUCE
        case 0x81: { // NEWOBJ
            const std::vector<int> parts = popLast(2);
            if (_values[parts[0]].text == "collections.OrderedDict")
                return push({PickledValue::Dictionary});
            return push({PickledValue::Call, 0, _values[parts[0]].text, _values[parts[1]].items});
        }
        case 'b': // BUILD, which sets attributes
            pop();
            return true;
        default:
            return opcode == 'Q'; // BINPERSID
        }
    }

    std::string_view _rest;
    const QString& _path;
    std::vector<PickledValue> _values;
    std::vector<int> _stack;
    std::vector<std::size_t> _marks;
    std::unordered_map<std::uint64_t, int> _memo;
    std::ptrdiff_t _spent = 0;
};

} // namespace

std::vector<PickledValue> parsePickle(const QByteArray& bytes, const QString& path,
                                      const Progress& progress) {
    return PickleParser(bytes, path).parse(progress);
}

} // namespace gv
