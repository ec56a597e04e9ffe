package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"maps"
	"slices"
	"time"

	"solitaire/game/tool"
)

// archive packs files under a folder, as a ".zip" or a ".tar.gz".
func archive(kind, folder string, files tree) []byte {
	var out bytes.Buffer
	names, now := slices.Sorted(maps.Keys(files)), time.Now()
	if kind == ".zip" {
		w := zip.NewWriter(&out)
		for _, name := range names {
			header := &zip.FileHeader{Name: folder + "/" + name, Method: zip.Deflate, Modified: now}
			header.SetMode(files[name].mode)
			tool.Must(tool.Must(w.CreateHeader(header)).Write(files[name].data))
		}
		tool.Check(w.Close())
		return out.Bytes()
	}
	packer := gzip.NewWriter(&out)
	w := tar.NewWriter(packer)
	for _, name := range names {
		f := files[name]
		tool.Check(w.WriteHeader(&tar.Header{Name: folder + "/" + name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: now}))
		tool.Must(w.Write(f.data))
	}
	tool.Check(w.Close())
	tool.Check(packer.Close())
	return out.Bytes()
}
