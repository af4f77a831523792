// Classes, their pupils and their homework.

import { allOf, asVisitor, change, remove } from "./session.js";

/** @import { Assignment, Card, NewTask, Pupil, PupilResults, SchoolClass } from "./classroom-types.js" */

/** @returns {Promise<SchoolClass[]>} */
export const myClasses = () => allOf("/classes");

/** @type {(id: string) => Promise<SchoolClass>} */
export const getClass = (id) => asVisitor("GET", `/classes/${id}`);

/** @type {(name: string) => Promise<SchoolClass>} */
export const createClass = (name) => change("/classes", { name });

/** @type {(id: string, name: string) => Promise<SchoolClass>} */
export const renameClass = (id, name) => asVisitor("PATCH", `/classes/${id}`, { body: { name } });

/** @param {string} id */
export const eraseClass = (id) => remove(`/classes/${id}`);

/** @type {(id: string, username: string) => Promise<void>} */
export const addTeacher = (id, username) =>
  asVisitor("PUT", `/classes/${id}/teachers/${encodeURIComponent(username)}`);

/** @type {(id: string, username: string) => Promise<void>} */
export const removeTeacher = (id, username) => remove(`/classes/${id}/teachers/${username}`);

/** @type {(id: string, isOpen: boolean) => Promise<void>} */
export const setJoining = (id, isOpen) =>
  asVisitor(isOpen ? "POST" : "DELETE", `/classes/${id}/join-code`);

/** @type {(id: string) => Promise<Pupil[]>} */
export const pupilsOf = (id) => allOf(`/classes/${id}/pupils`);

/** @type {(id: string, names: string[]) => Promise<Card[]>} */
export const addPupils = async (id, names) =>
  (await change(`/classes/${id}/pupils`, { names })).items;

/** @type {(id: string, pupil: string) => Promise<Card>} */
export const newCard = (id, pupil) =>
  asVisitor("POST", `/classes/${id}/pupils/${pupil}/sign-in-code`);

/** @type {(id: string, pupil: string, body: { name?: string, class_id?: string }) => Promise<Pupil>} */
export const changePupil = (id, pupil, body) =>
  asVisitor("PATCH", `/classes/${id}/pupils/${pupil}`, { body });

/** @type {(id: string, pupil: string) => Promise<void>} */
export const erasePupil = (id, pupil) => remove(`/classes/${id}/pupils/${pupil}`);

/** @type {(id: string) => Promise<Assignment[]>} */
export const assignmentsOf = (id) => allOf(`/classes/${id}/assignments`);

/** @type {(id: string) => Promise<Assignment>} */
export const getAssignment = (id) => asVisitor("GET", `/assignments/${id}`);

/** @type {(id: string, body: { title: string, due_at?: string, tasks: NewTask[] }) => Promise<Assignment>} */
export const setHomework = (id, body) => change(`/classes/${id}/assignments`, body);

/** @param {string} id */
export const removeAssignment = (id) => remove(`/assignments/${id}`);

/** @type {(id: string) => Promise<PupilResults[]>} */
export const resultsOf = (id) => allOf(`/assignments/${id}/results`);
