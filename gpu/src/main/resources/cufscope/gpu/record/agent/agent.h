// The recorder's agent: the driver loads it into the user's program, and it writes what CUPTI shows it.
// It decodes as little as it can. docs/formats.md describes the records.
#pragma once
#define _GNU_SOURCE
#include <cuda.h>
#include <cupti.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum record_type {
    UNFINISHED,
    PROCESS,
    DEVICE,
    NAME,
    MODULE,
    STACK,
    KERNEL,
    CALL,
    WORK,
    GLOBAL,
    VALUES,
    SNAPSHOT,
    FAULT,
    MARK
};
enum call_kind { ALLOCATE = 1, FREE, COPY, FILL, LAUNCH, GRAPH, WAIT };
enum memory { UNKNOWN_MEMORY, HOST_MEMORY, PINNED_MEMORY, DEVICE_MEMORY, MANAGED_MEMORY };
enum mark { EXITED = 1, NO_ROOM, TIMES_DROPPED, SCAN_LIMIT, CUPTI_REFUSED };

enum { LARGEST_DESCRIPTOR = 416, MOST_ARRAYS = 64, FLANG_VERSION = 20240719 };

struct call {
    uint32_t correlation, name, stack, thread;
    uint64_t start, stream;
    uint8_t kind, from, to, unused;
    int32_t result;
    uint64_t end;
};

struct launch {
    CUfunction function;
    const char *name;
    uint32_t shared, geometry[6];
    void **parameters, **extra;
};

// What the driver knows of an address: its kind, and the allocation that holds it.
struct range {
    enum memory memory;
    uint64_t start, bytes;
};

// The data behind a launch's parameter.
struct array {
    uint32_t parameter;
    uint64_t address, bytes;
};

// A context, with a stream that keeps the agent's own work apart from the program's.
struct context {
    uint32_t id, stream_id;
    CUstream stream;
    bool host_reads_managed;
    CUfunction scan;
    CUdeviceptr scan_results;
};

struct kernel {
    struct kernel *next;
    CUfunction function;
    char *name;
    uint32_t id, length;
    int32_t count;
    bool chosen;
    atomic_bool *takes_descriptor;
    struct {
        uint16_t offset, size;
    } slots[];
};

struct pointee {
    uint16_t parameter;
    uint8_t memory, base_memory;
    uint32_t length;
};

// A launch's pointees so far, which end at next, and the arrays behind them.
struct look {
    char *next;
    uint32_t pointees;
    int array_count;
    struct array arrays[MOST_ARRAYS];
};

struct settings {
    bool sync, values;
    char snapshot_kernel[512];
    unsigned snapshot_parameter;
    unsigned long snapshot_launch;
};

extern struct settings settings;

// The driver is in the process already, but out of the linker's sight. A function that it lacks answers "not
// supported".
#define QUOTED(name) #name
#define DRIVER(name, ...)                                                                                              \
    ({                                                                                                                 \
        static void *_Atomic found;                                                                                    \
        if (!found)                                                                                                    \
            found = driver_function(QUOTED(name));                                                                     \
        ((__typeof__(&name))found)(__VA_ARGS__);                                                                       \
    })

// driver.c
void *driver_function(const char *name);
struct context *driver_context(uint32_t id);
bool driver_is_own_stream(uint32_t stream_id);
CUstream driver_stream(struct context *context);
struct range driver_range(uint64_t address);
bool driver_read(struct context *context, void *to, uint64_t address, size_t bytes);

// output.c
bool output_open(void);
uint64_t output_clock(void);
// A record of two parts, either of which may be empty. Gives the first part's place in the file, or 0.
uint64_t output(enum record_type type, const void *head, size_t head_size, const void *tail, size_t tail_size);
void output_text(enum record_type type, const void *head, size_t head_size, const char *text);
void output_records(const void *records, size_t size);
void output_patch(uint64_t place, const void *bytes, size_t size);
void output_mark(enum mark mark);
uint32_t output_name(const char *text);
void output_forsake(void);

// stacks.c
uint32_t stack_id(void);

// calls.c
void calls_subscribe(CUpti_SubscriberHandle subscriber);
void calls_see(CUpti_CallbackId id, const CUpti_CallbackData *data);

// kernels.c
struct kernel *kernel_of(const struct launch *launch);
bool kernel_gather(const struct kernel *kernel, const struct launch *launch, char *block);

// pointees.c
void pointee_look(struct context *context, struct kernel *kernel, int32_t index, uint64_t address, bool closely,
                  struct look *look);

// launches.c
void launch_expect_descriptors(void);
uint64_t launch_enter(struct context *context, struct call *call, const struct launch *launch);
void launch_exit(struct context *context, uint32_t correlation, bool launched);

// globals.c
void globals_find(void);
void globals_look(struct context *context, CUfunction function);

// values.c
struct scans *values_before(struct context *context, const struct array *arrays, int count);
void values_after(struct context *context, struct scans *scans, uint32_t correlation, bool well);
void values_snapshot(struct context *context, struct array array, uint32_t correlation);

// activity.c
bool activity_start(void);
void activity_flush(bool unfinished_too);
void activity_flush_at_times(uint64_t now);
