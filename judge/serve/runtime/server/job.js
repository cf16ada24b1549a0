// One job on the server: starting it, following its events, and cancelling it.

import { api } from "./api.js";
import { wordForPage } from "./messages.js";

export class Job {
    /**
     * @param {Record<string, unknown>} request
     * @param {Promise<unknown>} [ready] what has to finish before the job starts
     */
    constructor(request, ready = Promise.resolve()) {
        this.action = request.action;
        this.isOver = false;
        /** @type {Promise<string>} */
        this.path = ready.then(() => api("POST", "/jobs", request)).then(job => `/jobs/${job.id}`);
    }

    /**
     * Gives the command's JSON, or null if the job was cancelled. Throws if it gave none.
     * @param {(event: Api.JobEvent) => void} onEvent
     * @returns {Promise<any>}
     */
    async follow(onEvent) {
        try {
            const path = await this.path;
            for (let seen = 0; ;) {
                /** @type {Api.Job} */
                const job = await api("GET", `${path}?after=${seen}&wait=event`);
                seen += job.events.length;
                job.events.forEach(onEvent);
                if (job.state === "cancelled") return null;
                if (job.state === "done" && !job.result)
                    throw new Error(wordForPage(job.error || ""));
                if (job.state === "done") return job.result;
            }
        } finally {
            this.isOver = true;
        }
    }

    /** A failure to cancel means that the job or the server has gone, which `follow` reports. */
    async cancel() {
        if (!this.isOver) await Promise.allSettled([this.path.then(path => api("DELETE", path))]);
    }
}
