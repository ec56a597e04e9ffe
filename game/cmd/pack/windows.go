package main

import (
	"bytes"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"solitaire/assets"
	"solitaire/game/tool"
)

// windows has the program twice, since one that opens no console cannot print.
func windows(arch, release string) tree {
	return tree{
		"solitaire.exe":         withResources(compile("windows/"+arch, release, "-H windowsgui"), release),
		"solitaire-console.exe": withResources(compile("windows/"+arch, release, ""), release),
	}
}

// withResources gives a program the icon and the name that Explorer shows.
func withResources(program file, release string) file {
	var pictures []image.Image
	for _, size := range []int{16, 24, 32, 48, 64, 256} {
		pictures = append(pictures, assets.AppIcon(size, false))
	}
	var info version.Info
	info.SetProductVersion(release)
	info.SetFileVersion(numbered(release))
	tool.Check(info.Set(version.LangNeutral, version.ProductName, "Solitaire"))
	tool.Check(info.Set(version.LangNeutral, version.FileDescription, "Solitaire"))

	var resources winres.ResourceSet
	tool.Check(resources.SetIcon(winres.ID(1), tool.Must(winres.NewIconFromImages(pictures))))
	resources.SetVersionInfo(info)
	var patched bytes.Buffer
	tool.Check(resources.WriteToEXE(&patched, bytes.NewReader(program.data)))
	return executable(patched.Bytes())
}
