package main

import (
	"fmt"
	"math"
	"math/bits"
	"math/cmplx"
	"time"
)

type celsius float32
type flags uint8
type pair struct{ a, b float64 }

const big = 1 << 100

func same(x float64) float64                                      { return x }
func first(p pair) float64                                        { return p.a }
func convert[T, U int8 | uint64 | float32 | float64 | int](x T) U { return U(x) }
func half[T ~int | ~float64](x T) T                               { return x/2 + T(1)/T(2) }
func wrap[T ~uint8]() T                                           { return T(200) + 100 }

func main() {
	var i8 int8 = 127
	var u8 uint8 = 3
	var u64 uint64 = math.MaxUint64
	i64, n := int64(math.MinInt64), 70
	i8++
	u8 -= 5
	fmt.Println(i8, -i8, i8/-1, i8%-1, i8>>1, i8>>n, ^u8, -u8, u8<<3, u8*u8, u8&^6, u64/3, u64>>63, u64%10, i64/-1, i64-1, 1<<n, big>>98)
	fmt.Println(-7/2, n/-9, -n%9, uint32(i8), int8(u64), uint64(i8), float32(u64), float64(i64), u64 > 1<<63, u8 < 255)
	var shifted float64 = float64(int(1 << u8 >> 250))
	var narrow uint8 = 1 << (n - 63) >> 1
	fmt.Println(shifted, narrow, 1.0<<3, u64<<u8, 1<<uint(n-8) == 0, n<<2.0)

	negativeZero, nan := math.Copysign(0, -1), math.NaN()
	fmt.Println(same(negativeZero), first(pair{negativeZero, 0}), func() float64 { return 1 / negativeZero }(), -same(0), -0.0)
	fmt.Println(min(0, negativeZero), max(negativeZero, 0), min(1, nan), max(nan, 2.5), min(3, n, 2), max("a", "b"+fmt.Sprint(n)))
	fmt.Println(nan == nan, nan != nan, nan < 1, !(nan >= 1), pair{nan, 0} == pair{nan, 0}, []float64{negativeZero}, pair{b: negativeZero})
	if nan < 1 || nan >= 1 {
		fmt.Println("ordered")
	}
	for !(nan > 0) && n > 69 {
		n--
	}
	var f32 float32 = 0.1
	f32 *= 3
	f32++
	large, fraction := 1e10, -2.9
	fmt.Println(f32, f32/7, float64(f32), celsius(f32)*1.1, float32(int64(n)<<53+1<<35+1), int(fraction), uint8(-fraction), int64(large), float32(large*large*large*large))
	fmt.Println(math.MaxFloat64, math.SmallestNonzeroFloat64, float32(math.Pi), 1e-400, math.MaxInt64, uint64(math.MaxUint64), 'a'*1.0, 7/2.0)
	fmt.Println(convert[float64, int8](fraction), convert[int8, uint64](-1), convert[int, float32](1<<24+1), half(5), half(5.0), wrap[flags]())

	c := complex(f32, 2)
	d := cmplx.Sqrt(-1) + complex(fraction, 0)
	c *= c
	fmt.Println(c, c/3i, real(c), imag(c), -d, d*d, d/0.5, d == d, complex128(c), d != 0)
	fmt.Println(string(rune(n)), string(rune(-n)), string([]rune{104, 0x4e16}), []byte("é"), []rune("é\xff"), string(u8), "a\x00\xff"[n-68:] > "")
	hi, lo := bits.Mul64(u64, u64)
	fmt.Println(hi, lo, time.Duration(n)*time.Millisecond/7, time.Month(n%12), flags(u8)|1)
	println(n, "text", true, f32, fraction, u64, d, 'x')
	print("no", "space", 1, 2, "\n")
}
