import { primaryLanguage } from '../../core/language.js';

const en = {
  labels: {
    email: 'E-mail address',
    name: 'Name',
    website: 'Website',
    firstName: 'First name',
    lastName: 'Last name',
    whatsapp: 'WhatsApp',
  },
  optional: 'optional',
  privacy: 'What you enter is stored and goes to the owner of this site, who may contact you.',
  download: 'Download the checklist (XLSX)',
  reportTitle: 'Request a report',
  reportIntro: 'Find out how ready your website is for AI agents.',
  request: 'Request the report',
  needsScript: 'This form needs JavaScript.',
  problems: {
    field: 'Please check this field:',
    conflict: 'This form was already sent with other values. Send it again to make a new request.',
    wait: 'There have been too many requests. Please try again later.',
    unavailable: 'Your request could not be confirmed. Please send it again: it will not count twice.',
  },
  reportOn: 'Report on',
  statuses: {
    pending: 'Your request is saved and waits for its turn.',
    uncertain:
      'Your request is saved. We could not confirm that work on it began, so the owner of this site will check.',
    processing: 'Your report is being prepared.',
    ready: 'Your report is ready.',
    failed: 'The report could not be made. Check that the website can be reached from the Internet.',
  },
  keepLink: 'Keep the address of this page to come back to it.',
  open: 'Open the report',
  levels: { fault: 'To fix', advice: 'To improve', ok: 'In order' },
  columns: ['Done', 'Task', 'Who', 'Due', 'Notes'],
};

export type Wording = typeof en;

const pt: Wording = {
  labels: {
    email: 'E-mail',
    name: 'Nome',
    website: 'Site',
    firstName: 'Nome',
    lastName: 'Sobrenome',
    whatsapp: 'WhatsApp',
  },
  optional: 'opcional',
  privacy: 'Os dados informados são armazenados e enviados ao responsável por este site, que poderá entrar em contato.',
  download: 'Baixar o checklist (XLSX)',
  reportTitle: 'Solicite um relatório',
  reportIntro: 'Descubra se o seu site está pronto para agentes de IA.',
  request: 'Solicitar o relatório',
  needsScript: 'Este formulário precisa de JavaScript.',
  problems: {
    field: 'Confira este campo:',
    conflict: 'Este formulário já foi enviado com outros dados. Envie de novo para fazer um novo pedido.',
    wait: 'Houve pedidos demais. Tente novamente mais tarde.',
    unavailable: 'Não foi possível confirmar o pedido. Envie de novo: ele não será contado duas vezes.',
  },
  reportOn: 'Relatório de',
  statuses: {
    pending: 'Seu pedido foi salvo e aguarda a vez.',
    uncertain:
      'Seu pedido foi salvo. Não foi possível confirmar o início do trabalho; o responsável pelo site vai verificar.',
    processing: 'Seu relatório está sendo preparado.',
    ready: 'Seu relatório está pronto.',
    failed: 'Não foi possível gerar o relatório. Confira se o site está acessível pela internet.',
  },
  keepLink: 'Guarde o endereço desta página para voltar a ela.',
  open: 'Abrir o relatório',
  levels: { fault: 'A corrigir', advice: 'A melhorar', ok: 'Em ordem' },
  columns: ['Feito', 'Tarefa', 'Quem', 'Prazo', 'Notas'],
};

const de: Wording = {
  labels: {
    email: 'E-Mail-Adresse',
    name: 'Name',
    website: 'Website',
    firstName: 'Vorname',
    lastName: 'Nachname',
    whatsapp: 'WhatsApp',
  },
  optional: 'optional',
  privacy: 'Ihre Angaben werden gespeichert und gehen an den Betreiber dieser Website, der Sie kontaktieren kann.',
  download: 'Checkliste herunterladen (XLSX)',
  reportTitle: 'Bericht anfordern',
  reportIntro: 'Erfahren Sie, wie gut Ihre Website auf KI-Agenten vorbereitet ist.',
  request: 'Bericht anfordern',
  needsScript: 'Dieses Formular benötigt JavaScript.',
  problems: {
    field: 'Bitte prüfen Sie dieses Feld:',
    conflict: 'Dieses Formular wurde bereits mit anderen Angaben gesendet. Senden Sie es für eine neue Anfrage erneut.',
    wait: 'Es gab zu viele Anfragen. Bitte versuchen Sie es später erneut.',
    unavailable: 'Ihre Anfrage konnte nicht bestätigt werden. Bitte senden Sie sie erneut: Sie zählt nicht doppelt.',
  },
  reportOn: 'Bericht zu',
  statuses: {
    pending: 'Ihre Anfrage ist gespeichert und wartet auf die Bearbeitung.',
    uncertain: 'Ihre Anfrage ist gespeichert. Ob die Bearbeitung begonnen hat, ist unklar; der Betreiber prüft das.',
    processing: 'Ihr Bericht wird erstellt.',
    ready: 'Ihr Bericht ist fertig.',
    failed: 'Der Bericht konnte nicht erstellt werden. Prüfen Sie, ob die Website aus dem Internet erreichbar ist.',
  },
  keepLink: 'Bewahren Sie die Adresse dieser Seite auf, um zu ihr zurückzukehren.',
  open: 'Bericht öffnen',
  levels: { fault: 'Zu beheben', advice: 'Zu verbessern', ok: 'In Ordnung' },
  columns: ['Erledigt', 'Aufgabe', 'Wer', 'Termin', 'Notizen'],
};

const sk: Wording = {
  labels: {
    email: 'E-mailová adresa',
    name: 'Meno',
    website: 'Web',
    firstName: 'Meno',
    lastName: 'Priezvisko',
    whatsapp: 'WhatsApp',
  },
  optional: 'nepovinné',
  privacy: 'Zadané údaje sa uložia a dostane ich prevádzkovateľ tohto webu, ktorý vás môže kontaktovať.',
  download: 'Stiahnuť kontrolný zoznam (XLSX)',
  reportTitle: 'Vyžiadajte si správu',
  reportIntro: 'Zistite, ako je váš web pripravený na AI agentov.',
  request: 'Vyžiadať správu',
  needsScript: 'Tento formulár vyžaduje JavaScript.',
  problems: {
    field: 'Skontrolujte toto pole:',
    conflict: 'Tento formulár už bol odoslaný s inými údajmi. Novú žiadosť vytvoríte jeho opätovným odoslaním.',
    wait: 'Žiadostí bolo priveľa. Skúste to neskôr.',
    unavailable: 'Žiadosť sa nepodarilo potvrdiť. Odošlite ju znova: nezapočíta sa dvakrát.',
  },
  reportOn: 'Správa o webe',
  statuses: {
    pending: 'Vaša žiadosť je uložená a čaká na spracovanie.',
    uncertain: 'Vaša žiadosť je uložená. Začiatok spracovania sa nepodarilo potvrdiť, prevádzkovateľ webu to overí.',
    processing: 'Vaša správa sa pripravuje.',
    ready: 'Vaša správa je hotová.',
    failed: 'Správu sa nepodarilo vytvoriť. Skontrolujte, či je web dostupný z internetu.',
  },
  keepLink: 'Uložte si adresu tejto stránky, aby ste sa k nej mohli vrátiť.',
  open: 'Otvoriť správu',
  levels: { fault: 'Na opravu', advice: 'Na zlepšenie', ok: 'V poriadku' },
  columns: ['Hotovo', 'Úloha', 'Kto', 'Termín', 'Poznámky'],
};

const WORDINGS: Record<string, Wording> = { en, pt, de, sk };

/** The wording for a language, English where there is none, and the tag that it is in. */
export function wordingFor(language = 'en'): { words: Wording; language: string } {
  const words = WORDINGS[primaryLanguage(language)];
  return words ? { words, language } : { words: en, language: 'en' };
}
