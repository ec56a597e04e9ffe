package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

// flagsFirst moves a command's flags in front of its arguments, since kong takes
// none among them. A deal such as -1 is an argument, to be refused as out of range.
func flagsFirst(model *kong.Application, args []string) []string {
	var flags, plain []string
	for i := 0; i < len(args); i++ {
		_, notNumber := strconv.Atoi(args[i])
		switch arg := args[i]; {
		case arg == "--":
			plain, i = append(plain, args[i+1:]...), len(args)
		case arg == "-" || !strings.HasPrefix(arg, "-") || notNumber == nil:
			plain = append(plain, arg)
		case takesValue(model, arg) && i+1 == len(args):
			return args // for kong to say that the value is missing
		case takesValue(model, arg):
			flags, i = append(flags, arg, args[i+1]), i+1
		default:
			flags = append(flags, arg)
		}
	}
	if len(plain) < 2 {
		return slices.Concat(plain, flags)
	}
	return slices.Concat(plain[:1], flags, []string{"--"}, plain[1:])
}

func takesValue(model *kong.Application, arg string) bool {
	return slices.ContainsFunc(model.Children, func(command *kong.Node) bool {
		return slices.ContainsFunc(command.Flags, func(f *kong.Flag) bool { return "--"+f.Name == arg && !f.IsBool() })
	})
}
