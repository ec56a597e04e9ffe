package main

import (
	"io/fs"
	"os"
	"path/filepath"

	"solitaire/game/tool"
)

// tree is files by slash-separated name.
type tree map[string]file

type file struct {
	data []byte
	mode fs.FileMode
}

func plain(data []byte) file      { return file{data, 0o644} }
func executable(data []byte) file { return file{data, 0o755} }

func read(folder fs.FS) tree {
	files := tree{}
	tool.Check(fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		files[name] = plain(tool.Must(fs.ReadFile(folder, name)))
		if tool.Must(entry.Info()).Mode()&0o100 != 0 {
			files[name] = executable(files[name].data)
		}
		return nil
	}))
	return files
}

func (t tree) write(folder string) {
	for name, f := range t {
		path := filepath.Join(folder, name)
		tool.Check(os.MkdirAll(filepath.Dir(path), 0o755))
		_ = os.Remove(path) // a running program cannot be written over
		tool.Check(os.WriteFile(path, f.data, f.mode))
	}
}
