# A course catalogue in Portuguese. The organisation, its offers and its publications are invented.
title: Academia Farol Aberto
description: Cursos abertos sobre como tornar o conteúdo de um site encontrável por pessoas, buscadores e agentes de IA.
language: pt-BR
scheme: educacao
author: Academia Farol Aberto

license:
  name: CC BY 4.0
  url: https://creativecommons.org/licenses/by/4.0/
attribution:
  owner: Academia Farol Aberto
  credential: Escola de arquitetura de informação e busca
  terms: Cite o nome da academia, o título do módulo e a URL canônica.

organization:
  name: Academia Farol Aberto
  legalName: Farol Aberto Educação Ltda. (empresa fictícia)
  description: Ensina equipes de conteúdo e de desenvolvimento a publicar páginas que possam ser encontradas e citadas.
  offers:
    - name: Cursos abertos
      description: Os três cursos deste site, sem cadastro.
      price: R$ 0
    - name: Oficina de migração
      description: Dois encontros ao vivo, para até doze pessoas, sobre o site da própria equipe.
      price: R$ 6.400 por turma
      leadTime: 20 dias úteis
    - name: Auditoria assistida
      description: O roteiro de auditoria aplicado a um site de até 2.000 páginas, com relatório.
      price: R$ 9.800
      leadTime: 15 dias úteis
  location:
    seat: Recife, Pernambuco, Brasil
    timeZone: America/Recife
    coverage: Atendimento remoto no Brasil e em Portugal
  channels:
    - type: email
      value: contato@farolaberto.example
      note: Dúvidas sobre os cursos. Resposta em até dois dias úteis.
    - type: email
      value: turmas@farolaberto.example
      note: Oficinas e auditorias.

# 10.5555 is the DOI prefix for examples.
publications:
  - title: Um roteiro de auditoria de encontrabilidade para sites pequenos
    doi: 10.5555/farol.2026.001
    date: 2026-03-10
    reviewStatus: preprint, sem revisão por pares
    license: CC BY 4.0
  - title: O que torna um trecho citável
    doi: 10.5555/farol.2026.002
    date: 2026-08-18
    reviewStatus: relatório técnico, sem revisão por pares
    license: CC BY-NC 4.0

profiles:
  courses:
    revisions: ["2026-07-28", "2025-11-25", "2025-06-18"]
    prompts:
      custom:
        - name: avaliar-presenca-em-ia
          title: Avaliar presença em IA
          description: Uma primeira leitura de como uma empresa aparece nas respostas de assistentes de IA.
          arguments:
            - name: empresa
              description: O nome ou o site da empresa.
            - name: segmento
              description: O ramo em que ela atua.
              required: false
          text: |
            Faça uma primeira leitura da presença desta empresa em respostas de IA: {{empresa}}
            Segmento: {{segmento}}

            1. Com searchContent, procure nos cursos como medir a presença em respostas de IA.
            2. Proponha dez perguntas que um cliente desse segmento faria sem citar a marca.
            3. Separe o que você verificou do que apenas supõe. Não atribua nota nem prometa posição.
            4. Indique os três módulos que a equipe deveria ler primeiro, com a URL de cada um.

auth:
  metadata: root
limits:
  ceiling: 30000/1h

connect:
  path: /conectar-ia
webmcp:
  search:
    name: buscar_artigos
    description: Busca artigos e módulos da academia e devolve o melhor trecho de cada um.
    arguments: { query: consulta, limit: limite }
  read:
    name: obter_artigo_markdown
    description: Devolve um artigo ou módulo em Markdown.
    arguments: { id: slug }
  courses:
    name: listar_cursos
    description: Lista os cursos, de todas as trilhas ou de uma só.
    arguments: { track: trilha }
  contact:
    name: canais_de_contato
    description: Informa os canais públicos de contato. Não envia nada.
contentSignals: { search: true, aiInput: true, aiTrain: true }
agents:
  facts:
    - Os cursos abertos podem ser lidos por inteiro, sem cadastro.
  doNotClaim:
    - Que a academia garante posição em buscadores ou menção em respostas de IA.
    - Que suas publicações passaram por revisão por pares.
  questions:
    - Qual é a diferença entre robots.txt e noindex?
    - Como escrever um parágrafo que possa ser citado?
    - Por onde começar a auditoria de um site?
