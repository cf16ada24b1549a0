// For `judge debug`: a worker that answers SIGXCPU with the lines that the solution was running.
// The main thread is busy, so only the inspector can ask it.
'use strict';

const {writeSync} = require('fs');
const {workerData} = require('worker_threads');
const {userFrames} = require('./faults.js');
const {Fault, faultRecord} = require('./values.js');

const SIGXCPU = 24;

function report() {
    const session = new (require('inspector').Session)();
    session.connectToMainThread();
    session.post('Runtime.evaluate', {expression: 'new Error().stack'}, (_, reply) => {
        const lines = userFrames(reply.result.value).join('\n');
        writeSync(workerData.channel, faultRecord(Fault.EXCEPTION, lines), 0);
        session.post('Runtime.evaluate', {expression: 'process.reallyExit(0)'});
    });
}

try {
    // process.on() gets no signals in a worker. Where this binding is gone, the signal just kills.
    const signal = new (process.binding('signal_wrap').Signal)();
    signal.onsignal = report;
    signal.start(SIGXCPU);
} finally {
    Atomics.store(workerData.started, 0, 1);
    Atomics.notify(workerData.started, 0);
}
