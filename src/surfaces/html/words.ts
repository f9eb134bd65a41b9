import { interfaceLanguage } from './languages.js';

const en = {
  forAgents: 'For agents',
  connect: 'Connect your AI assistant',
  trail: 'You are here',
  inSection: 'In this section',
  allPages: 'All pages',
  pages: 'Pages',
  neighbours: 'Previous and next page',
  translations: 'Translations',
  updated: 'Updated',
  license: 'Licence',
  notFound: 'Page not found',
  notFoundText: 'There is no page at this address.',
};

export type ViewWords = typeof en;

const WORDS = {
  en,
  pt: {
    forAgents: 'Para agentes',
    connect: 'Conecte seu assistente de IA',
    trail: 'Você está aqui',
    inSection: 'Nesta seção',
    allPages: 'Todas as páginas',
    pages: 'Páginas',
    neighbours: 'Página anterior e próxima',
    translations: 'Traduções',
    updated: 'Atualizado em',
    license: 'Licença',
    notFound: 'Página não encontrada',
    notFoundText: 'Não há página neste endereço.',
  },
  de: {
    forAgents: 'Für Agenten',
    connect: 'KI-Assistenten verbinden',
    trail: 'Sie sind hier',
    inSection: 'In diesem Abschnitt',
    allPages: 'Alle Seiten',
    pages: 'Seiten',
    neighbours: 'Vorherige und nächste Seite',
    translations: 'Übersetzungen',
    updated: 'Aktualisiert am',
    license: 'Lizenz',
    notFound: 'Seite nicht gefunden',
    notFoundText: 'Unter dieser Adresse gibt es keine Seite.',
  },
  sk: {
    forAgents: 'Pre agentov',
    connect: 'Pripojte svojho AI asistenta',
    trail: 'Nachádzate sa tu',
    inSection: 'V tejto sekcii',
    allPages: 'Všetky stránky',
    pages: 'Stránky',
    neighbours: 'Predchádzajúca a nasledujúca stránka',
    translations: 'Preklady',
    updated: 'Aktualizované',
    license: 'Licencia',
    notFound: 'Stránka sa nenašla',
    notFoundText: 'Na tejto adrese nie je žiadna stránka.',
  },
};

export function viewWords(language: string): ViewWords {
  return WORDS[interfaceLanguage(language) ?? 'en'];
}
