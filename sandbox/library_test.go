package sandbox_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox"
)

func TestTheWiderLibrary(t *testing.T) {
	const code = `
type point struct{ x []int }
func main() {
	log.SetFlags(0)
	log.Println(path.Join("a", "../b"), url.QueryEscape("a b"), reflect.DeepEqual(point{[]int{1}}, point{[]int{1}}))
	rows, _ := csv.NewReader(io.LimitReader(os.Stdin, 4)).ReadAll()
	table := tabwriter.NewWriter(os.Stdout, 3, 0, 1, '.', 0)
	fmt.Fprintln(table, strings.Join(rows[0], "\t"))
	table.Flush()
	var h hash.Hash32 = fnv.New32a()
	seed := maphash.MakeSeed()
	fmt.Printf("%.2x %x %x %x %x ", sha256.Sum256(nil), h.Sum32(), crc32.ChecksumIEEE([]byte("a")), adler32.Checksum(nil), crc64.Size)
	fmt.Println(maphash.Comparable(seed, [2]int{1}) == maphash.Comparable(seed, [2]int{1}))
	io.Copy(os.Stdout, os.Stdin)
	os.Exit(0)
}`
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		got := runOnce(t, jailedSandbox(t, engine), engine, assemble(t, engine, code, nil), sandbox.Batch{Stdin: strings.NewReader("a,b\nrest")})
		if got.Stop != nil || got.Stdout != "a..b\ne3b0 811c9dc5 e8b7be43 1 8 true\nrest" || got.Stderr != "b a+b true\n" {
			t.Errorf("stop %+v, stdout %q, stderr %q", got.Stop, got.Stdout, got.Stderr)
		}
	})
}

func TestTheStreamsOpenNothing(t *testing.T) {
	const code = `
func main() {
	file := any(os.Stdout).(interface{ Chdir() error; Chown(int, int) error; Truncate(int64) error; Sync() error; Close() error })
	for _, err := range []error{file.Chdir(), file.Chown(0, 0), file.Truncate(0), file.Sync()} {
		fmt.Print(errors.Unwrap(err), ";")
	}
	file.Close()
	os.Stderr = nil
	panic("still reported")
}`
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		got := runOnce(t, jailedSandbox(t, engine), engine, assemble(t, engine, code, nil), sandbox.Batch{})
		if got.Stop == nil || got.Stop.Message != "panic: still reported" || got.Stdout != strings.Repeat("operation not permitted;", 4) {
			t.Errorf("stop %+v, stdout %q", got.Stop, got.Stdout)
		}
	})
}
