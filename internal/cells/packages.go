package cells

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Module is the path of the course's module.
const Module = "github.com/pathlab-go/pathlab"

// coursePackages always mean ours, though go-echarts too has a package called charts.
var coursePackages = []string{"pathkit", "pathkit/mapfile", "charts", "exercise", "exercise/game"}

// commonPackages are standard packages whose name can mean nothing else. Another's, such as
// path or list, may be that of a variable which has not been declared yet.
var commonPackages = []string{
	"bufio", "bytes", "cmp", "errors", "flag", "fmt", "io", "iter", "maps", "math",
	"os", "rand", "slices", "sort", "strconv", "strings", "sync", "time",
}

const standardPackages = `
archive/tar archive/zip bufio bytes cmp compress/bzip2 compress/flate compress/gzip compress/lzw compress/zlib
container/heap container/list container/ring context crypto crypto/aes crypto/cipher crypto/des crypto/dsa
crypto/ecdh crypto/ecdsa crypto/ed25519 crypto/elliptic crypto/fips140 crypto/hkdf crypto/hmac crypto/hpke
crypto/md5 crypto/mlkem crypto/mlkem/mlkemtest crypto/pbkdf2 crypto/rand crypto/rc4 crypto/rsa crypto/sha1
crypto/sha256 crypto/sha3 crypto/sha512 crypto/subtle crypto/tls crypto/x509 crypto/x509/pkix database/sql
database/sql/driver debug/buildinfo debug/dwarf debug/elf debug/gosym debug/macho debug/pe debug/plan9obj embed
encoding encoding/ascii85 encoding/asn1 encoding/base32 encoding/base64 encoding/binary encoding/csv encoding/gob
encoding/hex encoding/json encoding/pem encoding/xml errors expvar flag fmt go/ast go/build go/build/constraint
go/constant go/doc go/doc/comment go/format go/importer go/parser go/printer go/scanner go/token go/types go/version
hash hash/adler32 hash/crc32 hash/crc64 hash/fnv hash/maphash html html/template image image/color
image/color/palette image/draw image/gif image/jpeg image/png index/suffixarray io io/fs io/ioutil iter log log/slog
log/syslog maps math math/big math/bits math/cmplx math/rand math/rand/v2 mime mime/multipart mime/quotedprintable
net net/http net/http/cgi net/http/cookiejar net/http/fcgi net/http/httptest net/http/httptrace net/http/httputil
net/http/pprof net/mail net/netip net/rpc net/rpc/jsonrpc net/smtp net/textproto net/url os os/exec os/signal
os/user path path/filepath plugin reflect regexp regexp/syntax runtime runtime/cgo runtime/coverage runtime/debug
runtime/metrics runtime/pprof runtime/race runtime/trace slices sort strconv strings structs sync sync/atomic
syscall testing testing/cryptotest testing/fstest testing/iotest testing/quick testing/slogtest testing/synctest
text/scanner text/tabwriter text/template text/template/parse time time/tzdata unicode unicode/utf16 unicode/utf8
unique unsafe weak
`

// namesakes settles the names that several standard packages have: each means
// the usual one, unless the code uses a member that only the other has.
var namesakes = map[string]struct{ usual, other, members string }{
	"rand":     {"math/rand/v2", "math/rand", "Int31 Int31n Int63 Int63n Intn NewSource Read Seed Source64"},
	"template": {"html/template", "text/template", "ExecError"},
	"pprof":    {"runtime/pprof", "net/http/pprof", "Cmdline Handler Index Symbol Trace"},
	"scanner": {"text/scanner", "go/scanner",
		"Error ErrorHandler ErrorList Mode PrintError"},
}

// cryptoRand lists the members of crypto/rand, which goimports prefers if they are enough.
const cryptoRand = "Int Prime Read Reader Text"

// ImportPath returns the path of the package that a cell means by name.Member
// when it does not import one, or "" if there is none.
func ImportPath(name string, members []string) string {
	in := func(list string) func(string) bool {
		return func(member string) bool { return slices.Contains(strings.Fields(list), member) }
	}
	onlyCrypto := len(members) > 0 && len(slices.DeleteFunc(slices.Clone(members), in(cryptoRand))) == 0
	switch namesake, shared := namesakes[name]; {
	case name == "rand" && onlyCrypto:
		return "crypto/rand"
	case shared && slices.ContainsFunc(members, in(namesake.members)):
		return namesake.other
	case shared:
		return namesake.usual
	}
	for _, ours := range coursePackages {
		if path.Base(ours) == name {
			return Module + "/" + ours
		}
	}
	for importPath := range strings.FieldsSeq(standardPackages) {
		if path.Base(importPath) == name {
			return importPath
		}
	}
	return ""
}

// StandardPackages returns the paths of Go's own packages.
func StandardPackages() []string { return strings.Fields(standardPackages) }

// Provided reports whether a package is one of the course's or a standard one, which cells use with no import line.
func Provided(importPath string) bool {
	ours, inCourse := strings.CutPrefix(importPath, Module+"/")
	return inCourse && slices.Contains(coursePackages, ours) || slices.Contains(StandardPackages(), importPath)
}

// UsualPackages returns the paths of the packages that cells use most, the course's first.
func UsualPackages() (paths []string) {
	others := []string{"bits", "heap", "list", "log", "unicode"}
	for _, name := range slices.Concat(coursePackages, commonPackages, others) {
		paths = append(paths, ImportPath(path.Base(name), nil))
	}
	return paths
}

// isSurelyPackage reports whether a name that no cell declares can only be that of a package.
func isSurelyPackage(name string) bool {
	return slices.Contains(commonPackages, name) || strings.HasPrefix(ImportPath(name, nil), Module)
}

var (
	majorVersion = pattern(`/v\d+$`)
	identifier   = pattern(`^[A-Za-z_]\w*`)
)

// PackageName returns the name that a package has by convention: yaml for both a.org/go-yaml/v2 and a.org/yaml.v3.
func PackageName(importPath string) string {
	last := path.Base(majorVersion().ReplaceAllString(importPath, ""))
	return cmp.Or(identifier().FindString(strings.TrimPrefix(last, "go-")), "_")
}

// NoCoursePackage is for an import path that lies in the course's module, and names nothing there.
func NoCoursePackage(importPath string) string {
	return "the course has no package " + importPath + ": its packages are " + strings.Join(coursePackages, ", ")
}

// OutOfDateFile, within a course folder, holds what to tell a learner if the course's packages do not compile.
const OutOfDateFile = ".pathlab/out-of-date.txt"
