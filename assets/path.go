package assets

import (
	"math"
	"strconv"
	"strings"
)

// A path is a shape in a notation like SVG's, with absolute coordinates, y
// downwards, and spaces between numbers. A command repeats while numbers follow.
//
//	M x y              start a contour; further pairs are lines
//	L x y              line
//	Q x y x y          quadratic curve
//	C x y x y x y      cubic curve
//	A x y r from to    arc about x y, in degrees clockwise from the right
//	O x y r            circle, as a contour of its own
//	R x y w h r        rounded rectangle, likewise
//	Z                  close the contour
//	|                  close it with its mirror image about x = 0
type path string

type point struct{ x, y float64 }

func (p point) towards(q point, t float64) point {
	return point{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t}
}

func (p point) distance(q point) float64 {
	return math.Sqrt((q.x-p.x)*(q.x-p.x) + (q.y-p.y)*(q.y-p.y))
}

// An outline is a shape flattened into straight lines.
type outline struct {
	points []point
	starts []int   // where each contour begins in points
	scale  float64 // pixels to a unit, which decides how finely curves are cut
}

func (o *outline) reset(scale float64) {
	o.points, o.starts, o.scale = o.points[:0], o.starts[:0], scale
}

func (o *outline) contour(i int) []point {
	if i+1 < len(o.starts) {
		return o.points[o.starts[i]:o.starts[i+1]]
	}
	return o.points[o.starts[i]:]
}

func (o *outline) begin()       { o.starts = append(o.starts, len(o.points)) }
func (o *outline) line(p point) { o.points = append(o.points, p) }
func (o *outline) last() point  { return o.points[len(o.points)-1] }
func (o *outline) start() int   { return o.starts[len(o.starts)-1] } // of the last contour
func (o *outline) close()       { o.line(o.points[o.start()]) }

func (o *outline) quad(b, c point) {
	o.cubic(o.last().towards(b, 2.0/3), c.towards(b, 2.0/3), c)
}

func (o *outline) cubic(b, c, d point) {
	a := o.last()
	bend := max(b.distance(a.towards(c, .5)), c.distance(b.towards(d, .5)))
	steps := math.Ceil(4*math.Sqrt(bend*o.scale)) + 1
	for i := 1.0; i <= steps; i++ {
		t := i / steps
		mid := b.towards(c, t)
		o.line(a.towards(b, t).towards(mid, t).towards(mid.towards(c.towards(d, t), t), t))
	}
}

func (o *outline) arc(x, y, r, from, to float64) {
	steps := math.Ceil(math.Abs(to-from)/36*math.Sqrt(r*o.scale)) + 1
	for i := 0.0; i <= steps; i++ {
		sin, cos := math.Sincos((from + (to-from)*i/steps) * math.Pi / 180)
		o.line(point{x + r*cos, y + r*sin})
	}
}

func (o *outline) mirror() {
	for i := len(o.points) - 1; i >= o.start(); i-- {
		o.line(point{-o.points[i].x, o.points[i].y})
	}
	o.close()
}

// trace appends p. Paths are constants of this package, so a bad one panics.
func (o *outline) trace(p path) {
	var command byte
	for s := (scanner{rest: string(p)}); s.more(); {
		if s.rest[0] >= 'A' {
			command, s.rest = s.rest[0], s.rest[1:]
		}
		switch command {
		case 'M':
			o.begin()
			command = 'L'
		case 'L':
			o.line(s.point())
		case 'Q':
			o.quad(s.point(), s.point())
		case 'C':
			o.cubic(s.point(), s.point(), s.point())
		case 'A':
			o.arc(s.number(), s.number(), s.number(), s.number(), s.number())
		case 'O':
			o.begin()
			o.arc(s.number(), s.number(), s.number(), 0, 360)
		case 'R':
			at, size, r := s.point(), s.point(), s.number()
			o.begin()
			o.arc(at.x+r, at.y+r, r, 180, 270)
			o.arc(at.x+size.x-r, at.y+r, r, 270, 360)
			o.arc(at.x+size.x-r, at.y+size.y-r, r, 0, 90)
			o.arc(at.x+r, at.y+size.y-r, r, 90, 180)
			o.close()
		case 'Z':
			o.close()
			command = 0
		case '|':
			o.mirror()
			command = 0
		default:
			panic("assets: bad command in path " + p)
		}
	}
}

// A scanner reads the numbers of a path.
type scanner struct{ rest string }

func (s *scanner) more() bool {
	s.rest = strings.TrimSpace(s.rest)
	return s.rest != ""
}

func (s *scanner) point() point { return point{s.number(), s.number()} }

func (s *scanner) number() float64 {
	s.more()
	end := 0
	for end < len(s.rest) && s.rest[end] > ' ' && s.rest[end] < 'A' {
		end++
	}
	n, err := strconv.ParseFloat(s.rest[:end], 64)
	if err != nil {
		panic("assets: bad number in path at " + s.rest)
	}
	s.rest = s.rest[end:]
	return n
}
