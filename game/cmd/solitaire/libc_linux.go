package main

import "github.com/ebitengine/purego"

// A software renderer makes new frame buffers at each resize, and glibc then raises its
// threshold and keeps such blocks. With a fixed threshold it gives them back.
func init() {
	mmapThreshold := -3 // M_MMAP_THRESHOLD
	callC("libc.so.6", "mallopt", uintptr(mmapThreshold), 128<<10)
}

// callC calls a function of a C library. It does nothing where either is missing.
func callC(library, function string, args ...uintptr) {
	handle, err := purego.Dlopen(library, purego.RTLD_LAZY)
	if err != nil {
		return
	}
	if address, err := purego.Dlsym(handle, function); err == nil {
		purego.SyscallN(address, args...)
	}
}
