#pragma once

#include <cstdint>

/// Bounds on what is read. They lie well above real use, and stop a damaged or hostile file early.
namespace gv::limits {

constexpr std::int64_t lineBytes = 16 << 20;
constexpr std::int64_t columns = 20'000;
constexpr std::int64_t rows = 50'000'000;
constexpr std::int64_t edges = 500'000'000;
constexpr std::int64_t cells = 1'000'000'000;
constexpr std::int64_t fileBytes = std::int64_t{32} << 30;
/// For formats that are parsed in one piece.
constexpr std::int64_t wholeFileBytes = std::int64_t{1} << 30;
/// Past `freeUnpackedBytes`, compressed data may grow only `unpackRatio` times.
constexpr std::int64_t freeUnpackedBytes = 32 << 20;
constexpr std::int64_t unpackRatio = 200;
/// In one folder of parts or of records.
constexpr std::int64_t files = 1'000'000;
/// Each takes far more memory than its byte or two in the file.
constexpr std::int64_t pickledValues = 5'000'000;
constexpr int nesting = 100;

} // namespace gv::limits
