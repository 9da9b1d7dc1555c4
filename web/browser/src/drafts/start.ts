// Every script that keeps drafts imports this first.
import { watchDrafts } from "./keep";
import { askForReceipt, collectReceipts } from "./receipts";
import { adoptReleasedDrafts } from "./released";

adoptReleasedDrafts();
collectReceipts();
watchDrafts();

const deletion = document.querySelector<HTMLFormElement>('form[action="/settings/delete"]');
if (deletion) askForReceipt(deletion, [], true);
