import { describe, expect, it } from 'vitest';
import { indexOf } from '../../test/support/search.js';
import { detectLanguage } from './detect-language.js';

const page = (text: string) => `# 1\n\n${text}\n`;

describe('a word is found in another form', () => {
  it.each([
    ['en', 'We are configuring the replicas.', 'configuration'],
    ['en', 'Visit the café.', 'CAFE'],
    ['en', 'Self-host your dataclass.', 'data class'],
    ['en', 'Create a data class.', 'dataclass'],
    ['en', 'A hy\u00adphen\u00adated word.', 'hyphenated'],
    ['pt', 'Veja a informação.', 'informacoes'],
    ['pt', 'Veja as configuracoes.', 'configuração'],
    ['pt-BR', 'As imagens são úteis.', 'imagem util'],
    ['de', 'Die Größe der Häuser.', 'groesse'],
    ['de', 'Die Größe der Häuser.', 'Haus'],
    ['de', 'Das Inhaltsverzeichnis steht vorn.', 'Verzeichnis'],
    ['de', 'Der Vertrag für eine Versicherung.', 'Versicherungsvertrag'],
    ['de', 'Die Wartung der Kaffee-Maschine.', 'Kaffeemaschine'],
    ['sk', 'Podmienky sú v zmluvách.', 'zmluva'],
    ['sk', 'Poskytovanie služieb.', 'sluzba'],
    ['sk', 'Podľa pracovného poriadku.', 'poriadok'],
    ['sk', 'Naši zákazníci.', 'zákazníkom'],
    ['cs', 'Podmínky jsou ve smlouvách.', 'smlouvach'],
    ['fr', "L'élève a réussi.", 'eleves'],
    ['es', 'Las canciones del año.', 'cancion'],
    ['ru', 'Настройка серверов.', 'сервер'],
    ['el', 'Οι ρυθμίσεις του δικτύου.', 'ΔΙΚΤΥΟ'],
    ['tr', "İstanbul'daki kitaplar.", 'istanbul'],
    ['ar', 'هذه هي المَكْتَبَة', 'مكتبة'],
    ['hi', 'यहाँ किताबें हैं।', 'किताब'],
    ['vi', 'Đường dẫn cài đặt.', 'duong dan'],
    ['zh', '如何配置数据库连接。', '数据库'],
    ['zh', '这只猫很小。', '猫'],
    ['zh', '使用Docker部署。', 'ｄｏｃｋｅｒ'],
    ['ja', 'サーバーの設定を変更します。', '設定'],
    ['ko', '데이터베이스를 설정합니다.', '데이터베이스'],
    ['th', 'การตั้งค่าฐานข้อมูลใหม่', 'ฐานข้อมูล'],
    ['sw', 'Habari za asubuhi.', 'asubuhi'],
  ])('%s: "%s" by "%s"', (language, text, query) => {
    expect(indexOf({ '/other': page('0 0 0'), '/it': page(text) }, { language }).paths(query)).toEqual(['/it']);
  });
});

describe('code', () => {
  const { paths } = indexOf({
    '/prose': page('Get the user by name, then force a dump of the schema only. In C, release 3 has 11 fixes.'),
    '/camel': page('Call `getUserName()`.'),
    '/snake': page('Run pg\\_dump.'),
    '/flag': page('Pass `--force` or `--schema-only`.'),
    '/dotted': page('Use `functools.lru_cache`.'),
    '/version': page('Needs v3.11.2.'),
    '/plus': page('Written in C++.'),
    '/sharp': page('Written in C#.'),
  });

  it.each([
    ['getUserName', '/camel'],
    ['getusername', '/camel'],
    ['get_user_name', '/camel'],
    ['pg_dump', '/snake'],
    ['--force', '/flag'],
    ['--schema-only', '/flag'],
    ['lru_cache', '/dotted'],
    ['3.11.2', '/version'],
    ['3.11', '/version'],
    ['c++', '/plus'],
    ['C#', '/sharp'],
  ])('finds %s whole, ahead of its parts', (query, path) => {
    expect(paths(query)[0]).toBe(path);
  });

  it('finds an identifier by its parts', () => {
    expect(paths('user name')).toContain('/camel');
    expect(paths('cache')).toEqual(['/dotted']);
  });
});

describe('detectLanguage', () => {
  it.each([
    ['en', 'This is the guide to the server, and it shows how you can set it up.'],
    ['de', 'Das ist die Anleitung für den Server, und sie zeigt, wie man ihn einrichtet.'],
    ['pt', 'Este é o guia do servidor, e mostra como você pode configurar uma conta em minutos.'],
    ['es', 'Esta es la guía del servidor, y muestra cómo se puede crear una cuenta en el sitio.'],
    ['sk', 'Toto je návod, ktorý sa hodí aj pre vás, ak ste tu prvý raz a čo je ako nové.'],
    ['ru', 'Это руководство о том, как настроить сервер и что делать при ошибке.'],
    ['zh', '这是服务器的配置指南。 See Docker.'],
    ['ja', 'これはサーバーの設定ガイドです。'],
    ['de', 'Das ist die Datei für den Start:\n\n```\nif the user is in the list and it was from this\n```\n'],
    [undefined, 'Kubernetes 1.30'],
    [undefined, ''],
  ])('gives %s for %j', (language, text) => {
    expect(detectLanguage(text)).toBe(language);
  });
});
