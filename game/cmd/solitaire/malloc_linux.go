package main

import "github.com/ebitengine/purego"

// A software renderer makes new frame buffers at each resize, and glibc then raises its
// threshold and keeps such blocks. With a fixed threshold it gives them back.
func init() {
	const mmapThreshold, bytes = -3, 128 << 10 // M_MMAP_THRESHOLD
	libc, err := purego.Dlopen("libc.so.6", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	if address, err := purego.Dlsym(libc, "mallopt"); err == nil {
		var mallopt func(option, value int32) int32
		purego.RegisterFunc(&mallopt, address)
		mallopt(mmapThreshold, bytes)
	}
}
