// Gives the 64-bit integers the types that they have on a Mac, in place of glibc's, for the portability check. There
// they are `long long` while `size_t` is `unsigned long`, so std::min() of the two does not compile.
#define _BITS_STDINT_INTN_H
#define _BITS_STDINT_UINTN_H
using int8_t = signed char;
using int16_t = short;
using int32_t = int;
using int64_t = long long;
using uint8_t = unsigned char;
using uint16_t = unsigned short;
using uint32_t = unsigned int;
using uint64_t = unsigned long long;
